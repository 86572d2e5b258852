// What it takes to play chunks elsewhere and sum them. Nothing here needs Node.
export { convergenceOf, type WinRate } from "./counting/convergence.ts";
export { LOST, UNKNOWN, WON } from "./counting/outcomes.ts";
export { emptyTotals, mergeTotals, type Totals } from "./counting/totals.ts";
export { cardsOf, countOf, type Deals, dealAt, isRange, sliceDeals } from "./planning/deals.ts";
export type { Setting } from "./planning/setting.ts";
export { playBatch } from "./running/batch.ts";
export { type Chunk, type ChunkResult, EMPTY_CHUNK, playChunk } from "./running/chunk.ts";
export { type ChunkRunner, LOCAL_CHUNK_SECONDS, playInOrder } from "./running/schedule.ts";

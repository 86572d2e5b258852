// What the loader sees: src/exports.ts describes it.

export {
  BATCH_DEALS,
  BATCH_OUTCOMES,
  BATCH_PILES_NEEDED,
  BATCH_SCORES,
  BATCH_SIZE,
  BATCH_STATES,
  dealRange,
  playBatch,
} from "./batch";
export { states } from "./budget";
export { choose, logLegalMoves, logPile, logTable, perft, replay, STOCK, solve, startGame } from "./game";
export { logLength, logStart } from "./move-log";
export { DEAL_BYTES } from "./position";
export { setRules } from "./rule-set";

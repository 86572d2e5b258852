interface Value {
  readonly value: number;
}

/** The exports of assembly/index.ts. Views of `memory` go stale when it grows, so each is taken afresh. */
export interface WasmExports {
  readonly memory: { readonly buffer: ArrayBuffer };
  readonly STOCK: Value;
  readonly DEAL_BYTES: Value;
  readonly BATCH_SIZE: Value;
  readonly BATCH_DEALS: Value;
  readonly BATCH_OUTCOMES: Value;
  readonly BATCH_SCORES: Value;
  readonly BATCH_STATES: Value;
  readonly BATCH_PILES_NEEDED: Value;
  readonly states: Value;
  readonly logStart: Value;
  readonly logLength: Value;
  setRules(piles: number, pileMoves: boolean, unplayable: number): void;
  startGame(moveCount: number): number;
  replay(): number;
  logTable(): void;
  logPile(pile: number): void;
  logLegalMoves(): void;
  perft(depth: number): number;
  solve(budget: number): number;
  choose(player: number, seed: number): void;
  dealRange(from: number, count: number): void;
  playBatch(count: number, player: number, budget: number, seed: number): void;
}

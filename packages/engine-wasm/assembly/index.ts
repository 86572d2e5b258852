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
export { DEAL_BYTES } from "./bound";
export { states } from "./budget";
export { STOCK } from "./cards";
export { choose, logLegalMoves, logPile, perft, replay, solve, startGame } from "./game";
export { logLength, logStart } from "./move-log";
export { weightsAddress } from "./players/players";
export { refusalOf, status } from "./rules";
export { drawCount, drawnCard, heldCard, heldCount, score, setRules } from "./table";

export { DEFAULT_BUDGET, MAX_BUDGET } from "./argument-checks.ts";
export { type Card, parseCards, type Rank, rankOf, type Suit, suitOf } from "./cards.ts";
export { applyMove, dealPosition, legalMoves, scoreOf, snapshotOf, statusOf, viewOf } from "./checked-rules.ts";
export { dealCards } from "./deal.ts";
export {
  type Batch,
  type BatchResult,
  type BestScore,
  type ChooseOptions,
  type DealRange,
  type Engine,
  type FairPlayerName,
  OUTCOMES,
  type PlayerName,
  type Proof,
  type ProveOptions,
  type Solution,
  type SolveOptions,
  type Verdict,
} from "./engine.ts";
export { CornerSuiteError, type IllegalMoveCode, IllegalMoveError, InputError } from "./errors.ts";
export { type Game, positionOf, type Snapshot } from "./game.ts";
export type { LossCause } from "./loss/loss.ts";
export { type CardMove, type Move, parseMoves } from "./notation.ts";
export type { Position, Status } from "./position.ts";
export { formatPosition, parsePosition } from "./position-text.ts";
export { layoutsWithinReach, type Reach } from "./reach.ts";
export { createRecord, type GameRecord, playMove, type RecordOptions, redo, restart, undo } from "./record.ts";
export { referenceEngine } from "./reference-engine.ts";
export { RULE_SET_NAMES, type RuleChoice, type RuleSetName, type Rules, type Unplayable } from "./rule-sets.ts";
export { parseRecord, stringifyRecord } from "./saved-game.ts";
export type { Pile, Table } from "./table.ts";
export { type Verification, verify } from "./verify/verify.ts";
export type { View } from "./view.ts";

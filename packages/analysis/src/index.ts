export { localDate } from "./calendar.ts";
export { type DealSearch, type DealSearchOptions, dailyDeal, type FindDealOptions, findDeal } from "./deal-search.ts";
export { hasDealTable, tableDailyDeal, tableDeal } from "./deal-table.ts";
export { GRADES, type Grade, type GradedDeal } from "./grades.ts";
export { gradeDeal } from "./grading.ts";
export { fairHint, type Hint, type HintReason, type Prospects } from "./hint.ts";
export type { LayoutLimit } from "./limits.ts";
export { type DrawOdds, drawOdds } from "./odds.ts";
export { canStillWin, type Outlook } from "./outlook.ts";
export {
  type Finding,
  type JudgedMove,
  type LosingMove,
  type Review,
  type ReviewOptions,
  reviewGame,
} from "./review.ts";
export { runMoves } from "./run-moves.ts";
export { type ShortSolutionOptions, shortSolution } from "./short-solution.ts";

export { localDate } from "./calendar.ts";
export { type DealSearch, type DealSearchOptions, dailyDeal, type FindDealOptions, findDeal } from "./deal-search.ts";
export { hasDealTable, tableDailyDeal, tableDeal } from "./deal-table.ts";
export { GRADES, type Grade, type GradedDeal } from "./grades.ts";
export { gradeDeal } from "./grading.ts";
export { fairHint, type Hint, type HintReason } from "./hint.ts";
export type { JudgedMove } from "./judge.ts";
export type { LayoutLimit } from "./limits.ts";
export { type DrawOdds, drawOdds } from "./odds.ts";
export { canStillWin, type Outlook } from "./outlook.ts";
export type { Prospects } from "./plan.ts";
export {
  type Finding,
  type LosingMove,
  type Review,
  type ReviewOptions,
  reviewGame,
} from "./review.ts";
export { runMoves } from "./run-moves.ts";
export { describeHint, describeOdds, describeOutlook, describeReview } from "./sentences.ts";
export { type ShortSolutionOptions, shortSolution } from "./short-solution.ts";

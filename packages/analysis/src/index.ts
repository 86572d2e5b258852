export { localDate } from "./grading/calendar.ts";
export {
  type DealSearch,
  type DealSearchOptions,
  dailyDeal,
  type FindDealOptions,
  findDeal,
} from "./grading/deal-search.ts";
export { hasDealTable, tableDailyDeal, tableDeal } from "./grading/deal-table.ts";
export { GRADES, type Grade, type GradedDeal } from "./grading/grades.ts";
export { gradeDeal } from "./grading/grading.ts";
export { fairHint, type Hint, type HintReason } from "./hints/hint.ts";
export { type DrawOdds, drawOdds } from "./hints/odds.ts";
export type { Prospects } from "./hints/plan.ts";
export { runMoves } from "./hints/run-moves.ts";
export type { LayoutLimit } from "./limits.ts";
export type { JudgedMove } from "./review/judge.ts";
export { canStillWin, type Outlook } from "./review/outlook.ts";
export {
  type Finding,
  type LosingMove,
  type Review,
  type ReviewOptions,
  reviewGame,
} from "./review/review.ts";
export { type ShortSolutionOptions, shortSolution } from "./shorten/short-solution.ts";
export { describeHint, describeOdds, describeOutlook, describeReview } from "./wording/sentences.ts";

export type { LossCause } from "@corner-suite/engine/loss";
export { type Advice, type AdviceOption, advise, winChance } from "./chance/advice.ts";
export type { Chance } from "./chance/contest.ts";
export type { ChanceOptions } from "./chance/precision.ts";
export type { Goal, LayoutLimit } from "./checks.ts";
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
export { drawOdds, planSteps } from "./hints/checked-calls.ts";
export { fairHint, type Hint, type HintReason } from "./hints/hint.ts";
export type { DrawOdds } from "./hints/odds.ts";
export type { Prospects } from "./hints/plan.ts";
export type { PlanStep } from "./hints/plan-steps.ts";
export { runMoves } from "./hints/run-moves.ts";
export type { ChanceGiven } from "./review/chance-given.ts";
export { canStillWin, type Outlook } from "./review/hindsight.ts";
export type { JudgedMove } from "./review/judge.ts";
export {
  type Finding,
  type LastChance,
  type LosingMove,
  type Review,
  reviewGame,
} from "./review/review.ts";
export type { ReviewOptions } from "./review/settings.ts";
export {
  type JudgedTurn,
  type ReviewedTurn,
  reviewTurns,
  reviewTurnsInSteps,
  type TurnReview,
} from "./review/turns.ts";
export { type ShortSolutionOptions, shortSolution } from "./shorten/short-solution.ts";
export { describeHint, describeOdds, describeOutlook, describeReview } from "./wording/sentences.ts";

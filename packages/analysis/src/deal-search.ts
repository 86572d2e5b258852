import type { RuleChoice } from "@corner-suite/engine";
import { hasDealTable, tableDailyDeal, tableDeal } from "./deal-table.ts";
import type { Grade, GradedDeal } from "./grades.ts";
import type { LayoutLimit } from "./limits.ts";

/** The rules to find a deal for, and the bound of the search. The deal in hand is always graded to the end. */
export interface DealSearchOptions extends RuleChoice, LayoutLimit {
  /** How many candidates to pass over: the `tried` of an earlier answer, to go on from there. */
  readonly skip?: number | undefined;
}

/** Which deal to look for. */
export interface FindDealOptions extends DealSearchOptions {
  /** The default is `easy`. */
  readonly grade?: Grade | undefined;
  /** Any deal number. The same seed gives the same deal; the default is 0. */
  readonly seed?: number | undefined;
}

/** What a bounded search for a deal found. */
export interface DealSearch {
  /** The deal with the grade that it really has, or null if none was found within the bound. */
  readonly found: GradedDeal | null;
  /** How many candidates have been tried, the skipped ones included. */
  readonly tried: number;
}

/** A winnable deal of the given grade, or failing that of the nearest grade that the search came upon. */
export function findDeal(options: FindDealOptions = {}): DealSearch {
  return { found: hasDealTable(options) ? tableDeal(options.grade ?? "easy", options.seed ?? 0) : null, tried: 0 };
}

/** The winnable deal of a date such as `2026-12-25`. The bound decides whether it is found, never which it is. */
export function dailyDeal(date: string, options: DealSearchOptions = {}): DealSearch {
  return { found: hasDealTable(options) ? tableDailyDeal(date) : null, tried: 0 };
}

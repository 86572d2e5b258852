import { dealCards, type RuleChoice } from "@corner-suite/engine";
import { parseSeed } from "@corner-suite/engine/argument-checks";
import { parseWhole } from "@corner-suite/engine/checks";
import { checkOptions, type KnownFields, RULE_FIELDS } from "@corner-suite/engine/fields";
import { resolveRules } from "@corner-suite/engine/rule-sets";
import { below, splitMix64 } from "@corner-suite/engine/split-mix";
import { type LayoutLimit, parseLayouts } from "../checks.ts";
import { dayNumber } from "./calendar.ts";
import { hasDealTable, tableDailyDeal, tableDeal } from "./deal-table.ts";
import { GRADES, type Grade, type GradedDeal, parseGrade } from "./grades.ts";
import { gradeCards } from "./grading.ts";

const DEFAULT_LAYOUTS = 1_000_000;
/** Dealing a candidate is about as much work as this many layouts. */
const LAYOUTS_A_DEAL = 20;
/** Frozen: a seed picks the first candidate among this many deal numbers, and the rest follow it. */
const FIRST_CANDIDATES = 1_000_000_000;
const SKIP_RANGE = { code: "bad-skip", subject: "The number of candidates to skip", min: 0, max: 10 ** 15 };
const SEARCH_FIELDS: KnownFields = { ...RULE_FIELDS, layouts: "number", skip: "number" };

interface Bounds {
  readonly layouts: number;
  readonly skip: number;
}

/** The rules to find a deal for, and the bound of the search. The deal in hand is always graded to the end. */
export interface DealSearchOptions extends RuleChoice, LayoutLimit {
  /** How many candidates to pass over: the `tried` of an earlier answer, to go on from there. */
  readonly skip?: number | undefined;
}

/** Which deal to look for. */
export interface FindDealOptions extends DealSearchOptions {
  /** The default is `easy`. */
  readonly grade?: Grade | undefined;
  /** Any whole number. The same seed gives the same deal; the default is 0. */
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
export function findDeal(options?: FindDealOptions): DealSearch {
  const checked = checkSearch(options, { ...SEARCH_FIELDS, grade: "string", seed: "number" });
  const wanted = parseGrade(checked.grade ?? "easy");
  const seed = parseSeed(checked.seed);
  if (hasDealTable(checked)) return { found: tableDeal(wanted, seed), tried: 0 };
  return search(seed, checked, (grade) => Math.abs(GRADES.indexOf(grade) - GRADES.indexOf(wanted)));
}

/** The winnable deal of a date such as `2026-12-25`. The bound decides whether it is found, never which it is. */
export function dailyDeal(date: string, options?: DealSearchOptions): DealSearch {
  const checked = checkSearch(options, SEARCH_FIELDS);
  if (hasDealTable(checked)) return { found: tableDailyDeal(date), tried: 0 };
  // Any grade will do: to hold out for one would make the answer depend on the bound.
  return search(dayNumber(date), checked, () => 0);
}

/** The bounds are checked even where the table makes a search needless. */
function checkSearch<Options extends DealSearchOptions>(
  given: Options | undefined,
  known: KnownFields,
): Options & Bounds {
  const options = checkOptions(given, known);
  const layouts = parseLayouts(options.layouts ?? DEFAULT_LAYOUTS, Number.MAX_SAFE_INTEGER);
  return { ...options, layouts, skip: parseWhole(options.skip ?? 0, SKIP_RANGE) };
}

/** The first candidate whose grade is at distance 0, or else the first of the nearest. */
function search(seed: number, options: RuleChoice & Bounds, distanceOf: (grade: Grade) => number): DealSearch {
  const rules = resolveRules(options);
  const first = below(splitMix64(BigInt(seed))(), FIRST_CANDIDATES);
  const meter = { layouts: 0 };
  let tried = options.skip;
  let found: GradedDeal | null = null;
  let nearest = Number.POSITIVE_INFINITY;
  do {
    const deal = first + tried++;
    meter.layouts += LAYOUTS_A_DEAL;
    // A grade rests on failing the easier ones, so only the harder ones can be left untried.
    const worthTrying = GRADES.slice(0, GRADES.findLastIndex((grade) => distanceOf(grade) < nearest) + 1);
    const grade = gradeCards(dealCards(deal), rules, worthTrying, meter);
    if (grade !== null && distanceOf(grade) < nearest) [found, nearest] = [{ deal, grade }, distanceOf(grade)];
  } while (nearest > 0 && meter.layouts < options.layouts);
  return { found, tried };
}

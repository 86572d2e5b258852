import { type BatchResult, OUTCOMES } from "@corner-suite/engine";
import { DECK_SIZE } from "@corner-suite/engine/cards";
import * as v from "valibot";
import { FINDINGS } from "../findings/findings.ts";
import { COUNT } from "../shapes.ts";
import { addCounts, countsLike, mapFields, zeros } from "./counts.ts";
import { countLengths, countValues, countValuesAt, nextAbove, shortfalls, sumOf } from "./loops.ts";
import { LOST, UNKNOWN, WON } from "./outcomes.ts";

const HARDEST_KEPT = 10;
const UNDECIDED_KEPT = 100;
const SCORES = DECK_SIZE + 1;
/** A count of states has 0 to 32 binary digits. */
const EFFORTS = 33;
/** At most 28 piles: four cards of each of seven ranks that do not touch. */
const NEEDS = 29;

/** The numbers of deals at which a run notes its count so far: about ten to each power of ten. */
export const MILESTONES: readonly number[] = Array.from({ length: 15 }, (_, power) =>
  [10, 12, 15, 20, 25, 30, 40, 50, 60, 80].map((step) => step * Number(`1e${power}`)),
).flat();

export const SETTING_TOTALS = v.object({
  won: COUNT,
  lost: COUNT,
  unknown: COUNT,
  states: COUNT,
  dealsByScore: countsLike(zeros(SCORES)),
  /** By the length of the solver's count of states in binary: 0, 1, 2 to 3, 4 to 7 and so on. */
  dealsByEffort: countsLike(zeros(EFFORTS)),
  dealsByPilesNeeded: countsLike(zeros(NEEDS)),
  winsByPilesNeeded: countsLike(zeros(NEEDS)),
  /** By their places in the run, the hardest first. `difficulty` is the solver's states, or the cards that a player left. */
  hardest: v.array(v.object({ index: COUNT, difficulty: COUNT })),
  /** The places of the first undecided deals. */
  undecided: v.array(COUNT),
  /** Those that fall within these deals, with the counts from the first of these deals on. */
  milestones: v.array(v.object({ deals: COUNT, won: COUNT, unknown: COUNT })),
  ...mapFields(FINDINGS, ({ zero }) => v.optional(countsLike(zero))),
});

/**
 * All that is kept of one setting over consecutive deals. Its size has a limit, and it holds whole numbers only,
 * so the merged totals are the same wherever the deals were cut into chunks.
 */
export type SettingTotals = v.InferOutput<typeof SETTING_TOTALS>;
export type Milestone = SettingTotals["milestones"][number];
type HardDeal = SettingTotals["hardest"][number];

/** Counts a batch whose first deal has the place `start` in its run. */
export function countBatch(batch: BatchResult, start: number, isSolver: boolean): SettingTotals {
  const { outcomes, scores, states, pilesNeeded } = batch;
  const dealsByOutcome = countOutcomes(outcomes);
  const difficulties = isSolver ? states : shortfalls(scores, DECK_SIZE, new Uint32Array(scores.length));
  return {
    won: dealsByOutcome[WON],
    lost: dealsByOutcome[LOST],
    unknown: dealsByOutcome[UNKNOWN],
    states: sumOf(states),
    dealsByScore: Array.from(countValues(scores, new Uint32Array(SCORES))),
    dealsByEffort: Array.from(countLengths(states, new Uint32Array(EFFORTS))),
    dealsByPilesNeeded: Array.from(countValues(pilesNeeded, new Uint32Array(NEEDS))),
    winsByPilesNeeded: Array.from(countValuesAt(outcomes, WON, pilesNeeded, new Uint32Array(NEEDS))),
    hardest: hardestIn(difficulties, start),
    undecided: undecidedIn(outcomes, start),
    milestones: milestonesIn(outcomes, start),
  };
}

/** The totals of some deals and of those that follow them directly. */
export function mergeSettingTotals(first: SettingTotals, next: SettingTotals): SettingTotals {
  const { hardest, undecided, milestones, ...counts } = first;
  const later = next.milestones.map((own) => addCounts(own, { deals: 0, won: first.won, unknown: first.unknown }));
  return {
    ...addCounts(counts, next),
    hardest: [...hardest, ...next.hardest].sort(byDifficulty).slice(0, HARDEST_KEPT),
    undecided: [...undecided, ...next.undecided].slice(0, UNDECIDED_KEPT),
    milestones: [...milestones, ...later],
  };
}

export function dealsIn({ won, lost, unknown }: SettingTotals): number {
  return won + lost + unknown;
}

function byDifficulty(a: HardDeal, b: HardDeal): number {
  return b.difficulty - a.difficulty || a.index - b.index;
}

function hardestIn(difficulties: Uint32Array, start: number): HardDeal[] {
  const hardest: HardDeal[] = [];
  const next = (from: number): number => nextAbove(difficulties, hardest.at(HARDEST_KEPT - 1)?.difficulty ?? 0, from);
  for (let i = next(0); i < difficulties.length; i = next(i + 1)) {
    const difficulty = difficulties[i];
    const place = hardest.findLastIndex((deal) => deal.difficulty >= difficulty) + 1;
    hardest.splice(place, 0, { index: start + i, difficulty });
  }
  return hardest.slice(0, HARDEST_KEPT);
}

function undecidedIn(outcomes: Uint8Array, start: number): number[] {
  const undecided: number[] = [];
  for (
    let i = outcomes.indexOf(UNKNOWN);
    i >= 0 && undecided.length < UNDECIDED_KEPT;
    i = outcomes.indexOf(UNKNOWN, i + 1)
  )
    undecided.push(start + i);
  return undecided;
}

function countOutcomes(outcomes: Uint8Array): Uint32Array {
  return countValues(outcomes, new Uint32Array(OUTCOMES.length));
}

function milestonesIn(outcomes: Uint8Array, start: number): Milestone[] {
  return MILESTONES.filter((deals) => deals > start && deals <= start + outcomes.length).map((deals) => {
    const dealsByOutcome = countOutcomes(outcomes.subarray(0, deals - start));
    return { deals, won: dealsByOutcome[WON], unknown: dealsByOutcome[UNKNOWN] };
  });
}

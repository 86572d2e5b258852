import { type BatchResult, OUTCOMES } from "@corner-suite/engine";
import { DECK_SIZE } from "@corner-suite/engine/cards";
import type { Setting } from "../planning/setting.ts";
import { addLists, zeros } from "./lists.ts";
import { countLengths, countValues, countValuesAt, nextAbove, shortfalls, sumOf } from "./loops.ts";
import { countLosses, type LossTotals, mergeLossTotals } from "./loss-totals.ts";

export const LOST: number = OUTCOMES.indexOf("lost");
export const WON: number = OUTCOMES.indexOf("won");
export const UNKNOWN: number = OUTCOMES.indexOf("unknown");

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

/** The count after the first `deals` deals of a run. */
export interface Milestone {
  readonly deals: number;
  readonly won: number;
  readonly unknown: number;
}

/** `index` is the deal's place in the run. `difficulty` is the solver's states, or the cards that a player left. */
export interface HardDeal {
  readonly index: number;
  readonly difficulty: number;
}

/**
 * All that is kept of one setting over consecutive deals. Its size has a limit, and it holds whole numbers only,
 * so the merged totals are the same wherever the deals were cut into chunks.
 */
export interface SettingTotals {
  readonly won: number;
  readonly lost: number;
  readonly unknown: number;
  readonly states: number;
  readonly dealsByScore: readonly number[];
  /** By the length of the solver's count of states in binary: 0, 1, 2 to 3, 4 to 7 and so on. */
  readonly dealsByEffort: readonly number[];
  readonly dealsByPilesNeeded: readonly number[];
  readonly winsByPilesNeeded: readonly number[];
  /** The hardest first, and the earlier of two that are equal. */
  readonly hardest: readonly HardDeal[];
  /** The places of the first undecided deals. */
  readonly undecided: readonly number[];
  /** Those that fall within these deals, with the counts from the first of these deals on. */
  readonly milestones: readonly Milestone[];
  /** Only where the setting asks for them. */
  readonly losses?: LossTotals;
}

export function emptySettingTotals({ losses }: Setting): SettingTotals {
  return {
    won: 0,
    lost: 0,
    unknown: 0,
    states: 0,
    dealsByScore: zeros(SCORES),
    dealsByEffort: zeros(EFFORTS),
    dealsByPilesNeeded: zeros(NEEDS),
    winsByPilesNeeded: zeros(NEEDS),
    hardest: [],
    undecided: [],
    milestones: [],
    ...(losses && { losses: countLosses([]) }),
  };
}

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
  return {
    won: first.won + next.won,
    lost: first.lost + next.lost,
    unknown: first.unknown + next.unknown,
    states: first.states + next.states,
    dealsByScore: addLists(first.dealsByScore, next.dealsByScore),
    dealsByEffort: addLists(first.dealsByEffort, next.dealsByEffort),
    dealsByPilesNeeded: addLists(first.dealsByPilesNeeded, next.dealsByPilesNeeded),
    winsByPilesNeeded: addLists(first.winsByPilesNeeded, next.winsByPilesNeeded),
    hardest: hardestOf([...first.hardest, ...next.hardest]),
    undecided: [...first.undecided, ...next.undecided].slice(0, UNDECIDED_KEPT),
    milestones: [
      ...first.milestones,
      ...next.milestones.map(({ deals, won, unknown }) => ({
        deals,
        won: first.won + won,
        unknown: first.unknown + unknown,
      })),
    ],
    ...(first.losses && next.losses && { losses: mergeLossTotals(first.losses, next.losses) }),
  };
}

export function dealsIn({ won, lost, unknown }: SettingTotals): number {
  return won + lost + unknown;
}

function hardestOf(deals: HardDeal[]): HardDeal[] {
  return deals.sort((a, b) => b.difficulty - a.difficulty || a.index - b.index).slice(0, HARDEST_KEPT);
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

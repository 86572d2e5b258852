import { type BatchResult, OUTCOMES } from "@corner-suite/engine";
import { DECK_SIZE } from "@corner-suite/engine/cards";

export const LOST: number = OUTCOMES.indexOf("lost");
export const WON: number = OUTCOMES.indexOf("won");
export const UNKNOWN: number = OUTCOMES.indexOf("unknown");

const HARDEST_KEPT = 10;
const UNDECIDED_KEPT = 100;
const STATE_BITS = 32;
/** Four cards of each of seven ranks that do not touch. */
const MOST_PILES_NEEDED = 28;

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
 * so the merged tally is the same wherever the deals were cut into chunks.
 */
export interface Tally {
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
}

export function emptyTally(): Tally {
  return {
    won: 0,
    lost: 0,
    unknown: 0,
    states: 0,
    dealsByScore: zeros(DECK_SIZE + 1),
    dealsByEffort: zeros(STATE_BITS + 1),
    dealsByPilesNeeded: zeros(MOST_PILES_NEEDED + 1),
    winsByPilesNeeded: zeros(MOST_PILES_NEEDED + 1),
    hardest: [],
    undecided: [],
    milestones: [],
  };
}

/** Tallies a batch whose first deal has the place `start` in its run. */
export function tallyBatch(batch: BatchResult, start: number, isSolver: boolean): Tally {
  const { outcomes, scores, states, pilesNeeded } = batch;
  const dealsByOutcome = zeros(OUTCOMES.length);
  const dealsByScore = zeros(DECK_SIZE + 1);
  const dealsByEffort = zeros(STATE_BITS + 1);
  const dealsByPilesNeeded = zeros(MOST_PILES_NEEDED + 1);
  const winsByPilesNeeded = zeros(MOST_PILES_NEEDED + 1);
  const undecided: number[] = [];
  let hardest: HardDeal[] = [];
  let easiestKept = 0;
  let allStates = 0;
  for (let i = 0; i < outcomes.length; i++) {
    dealsByOutcome[outcomes[i]]++;
    dealsByScore[scores[i]]++;
    dealsByEffort[STATE_BITS - Math.clz32(states[i])]++;
    dealsByPilesNeeded[pilesNeeded[i]]++;
    allStates += states[i];
    if (outcomes[i] === WON) winsByPilesNeeded[pilesNeeded[i]]++;
    if (outcomes[i] === UNKNOWN && undecided.length < UNDECIDED_KEPT) undecided.push(start + i);
    const difficulty = isSolver ? states[i] : DECK_SIZE - scores[i];
    if (difficulty > easiestKept) {
      hardest = hardestOf([...hardest, { index: start + i, difficulty }]);
      easiestKept = hardest[HARDEST_KEPT - 1]?.difficulty ?? 0;
    }
  }
  return {
    won: dealsByOutcome[WON],
    lost: dealsByOutcome[LOST],
    unknown: dealsByOutcome[UNKNOWN],
    states: allStates,
    dealsByScore,
    dealsByEffort,
    dealsByPilesNeeded,
    winsByPilesNeeded,
    hardest,
    undecided,
    milestones: milestonesIn(outcomes, start),
  };
}

/** The tally of some deals and of those that follow them directly. */
export function mergeTallies(first: Tally, next: Tally): Tally {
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
  };
}

export function zeros(length: number): number[] {
  return new Array<number>(length).fill(0);
}

export function addLists(first: readonly number[], second: readonly number[]): number[] {
  return first.map((value, index) => value + second[index]);
}

function hardestOf(deals: HardDeal[]): HardDeal[] {
  return deals.sort((a, b) => b.difficulty - a.difficulty || a.index - b.index).slice(0, HARDEST_KEPT);
}

function milestonesIn(outcomes: Uint8Array, start: number): Milestone[] {
  const dealsByOutcome = zeros(OUTCOMES.length);
  let counted = 0;
  return MILESTONES.filter((deals) => deals > start && deals <= start + outcomes.length).map((deals) => {
    for (; counted < deals - start; counted++) dealsByOutcome[outcomes[counted]]++;
    return { deals, won: dealsByOutcome[WON], unknown: dealsByOutcome[UNKNOWN] };
  });
}

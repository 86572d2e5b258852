import { emptyPairTally, mergePairTallies, type PairTally } from "./pair-tally.ts";
import { pairsOf, type Setting } from "./setting.ts";
import { addLists, emptyTally, mergeTallies, type Tally, zeros } from "./tally.ts";

/** The sum over consecutive deals, under every setting. Threads, checkpoints and the queue all merge these. */
export interface Totals {
  readonly deals: number;
  /** One for each setting. */
  readonly tallies: readonly Tally[];
  /** One for each of `pairsOf(settings)`. */
  readonly pairs: readonly PairTally[];
  /** The time that threads spent on each setting: the one part that differs from run to run. */
  readonly threadSeconds: readonly number[];
}

export function emptyTotals(settings: readonly Setting[]): Totals {
  return {
    deals: 0,
    tallies: settings.map(emptyTally),
    pairs: pairsOf(settings).map(emptyPairTally),
    threadSeconds: zeros(settings.length),
  };
}

/** The totals of some deals and of those that follow them directly. */
export function mergeTotals(first: Totals, next: Totals): Totals {
  return {
    deals: first.deals + next.deals,
    tallies: first.tallies.map((tally, index) => mergeTallies(tally, next.tallies[index])),
    pairs: first.pairs.map((pair, index) => mergePairTallies(pair, next.pairs[index])),
    threadSeconds: addLists(first.threadSeconds, next.threadSeconds),
  };
}

export function allThreadSeconds({ threadSeconds }: Totals): number {
  return threadSeconds.reduce((sum, seconds) => sum + seconds, 0);
}

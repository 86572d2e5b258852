import { pairsOf, type Setting } from "../planning/setting.ts";
import { addLists, totalOf, zeros } from "./lists.ts";
import { emptyPairTotals, mergePairTotals, type PairTotals } from "./pair-totals.ts";
import { emptySettingTotals, mergeSettingTotals, type SettingTotals } from "./setting-totals.ts";

/** The sum over consecutive deals, under every setting. Threads, checkpoints and the queue all merge these. */
export interface Totals {
  readonly deals: number;
  /** One for each setting. */
  readonly settings: readonly SettingTotals[];
  /** One for each of `pairsOf(settings)`. */
  readonly pairs: readonly PairTotals[];
  /** The time that threads spent on each setting: the one part that differs from run to run. */
  readonly threadSeconds: readonly number[];
}

export function emptyTotals(settings: readonly Setting[]): Totals {
  return {
    deals: 0,
    settings: settings.map(emptySettingTotals),
    pairs: pairsOf(settings).map(emptyPairTotals),
    threadSeconds: zeros(settings.length),
  };
}

/** The totals of some deals and of those that follow them directly. */
export function mergeTotals(first: Totals, next: Totals): Totals {
  return {
    deals: first.deals + next.deals,
    settings: first.settings.map((totals, index) => mergeSettingTotals(totals, next.settings[index])),
    pairs: first.pairs.map((pair, index) => mergePairTotals(pair, next.pairs[index])),
    threadSeconds: addLists(first.threadSeconds, next.threadSeconds),
  };
}

export function allThreadSeconds({ threadSeconds }: Totals): number {
  return totalOf(threadSeconds);
}

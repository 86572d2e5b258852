import { emptyBatchResult } from "@corner-suite/engine/argument-checks";
import * as v from "valibot";
import { findingsOf } from "../findings/findings.ts";
import { FINDING_NAMES, pairsOf, type Setting } from "../planning/setting.ts";
import { COUNT } from "../shapes.ts";
import { addCounts, totalOf, zeros } from "./counts.ts";
import { countPair, PAIR_TOTALS } from "./pair-totals.ts";
import { countBatch, dealsIn, MILESTONES, mergeSettingTotals, SETTING_TOTALS } from "./setting-totals.ts";

export const TOTALS = v.object({
  deals: v.pipe(COUNT, v.safeInteger()),
  /** One for each setting. */
  settings: v.array(SETTING_TOTALS),
  /** One for each of `pairsOf(settings)`. */
  pairs: v.array(PAIR_TOTALS),
  /** The time that threads spent on each setting: the one part that differs from run to run. */
  threadSeconds: v.array(v.pipe(v.number(), v.finite())),
});

/** The sum over consecutive deals, under every setting. Threads, checkpoints and the queue all merge these. */
export type Totals = v.InferOutput<typeof TOTALS>;

export function emptyTotals(settings: readonly Setting[]): Totals {
  const none = emptyBatchResult(0);
  return {
    deals: 0,
    settings: settings.map((setting) => ({
      ...countBatch(none, 0, true),
      ...Object.fromEntries(findingsOf(setting).map(([name, { zero }]) => [name, zero])),
    })),
    pairs: pairsOf(settings).map(() => countPair(none, none)),
    threadSeconds: zeros(settings.length),
  };
}

/** The totals of some deals and of those that follow them directly. */
export function mergeTotals({ settings, ...counts }: Totals, next: Totals): Totals {
  return {
    ...addCounts(counts, next),
    settings: settings.map((totals, index) => mergeSettingTotals(totals, next.settings[index])),
  };
}

/** Whether totals that were read count each deal once. The first deal has the place `start` in its run. */
export function addUp({ deals, settings, pairs }: Totals, start: number): boolean {
  const end = start + deals;
  const passed = MILESTONES.filter((milestone) => milestone > start && milestone <= end).join();
  return (
    pairs.every(({ outcomes }) => totalOf(outcomes) === deals) &&
    settings.every(
      (own) =>
        dealsIn(own) === deals &&
        [...own.undecided, ...own.hardest.map(({ index }) => index)].every((place) => place < end) &&
        own.milestones.map((milestone) => milestone.deals).join() === passed &&
        own.milestones.every((milestone) => milestone.won + milestone.unknown <= milestone.deals),
    )
  );
}

/** Whether they have just the parts that these settings give. */
export function areTotalsOf(totals: Totals, settings: readonly Setting[]): boolean {
  return (
    [totals.settings, totals.threadSeconds].every(({ length }) => length === settings.length) &&
    totals.pairs.length === pairsOf(settings).length &&
    settings.every((setting, index) => FINDING_NAMES.every((name) => !setting[name] === !totals.settings[index][name]))
  );
}

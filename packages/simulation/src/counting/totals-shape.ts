import { pairsOf, type Setting } from "../planning/setting.ts";
import { isAbsent, isCount, isNumber, misfitIn, type Shape, tupleOf } from "../shape.ts";
import { byCause } from "./loss-totals.ts";
import { emptyPairTotals } from "./pair-totals.ts";
import { dealsIn, emptySettingTotals, MILESTONES, type SettingTotals } from "./setting-totals.ts";
import type { Totals } from "./totals.ts";

/** Whether something that was read is a sum over some deals of these settings, the first of which has the place `start`. */
export function areTotals(value: unknown, settings: readonly Setting[], start = 0): value is Totals {
  const deals = (value as Totals | undefined)?.deals ?? 0;
  if (!Number.isSafeInteger(deals)) return false;
  const isPlace = (place: unknown): boolean => isCount(place) && (place as number) < start + deals;
  const isShare = (count: unknown): boolean => isCount(count) && (count as number) <= start + deals;
  const empty = emptySettingTotals(settings[0]);
  const like = (list: readonly number[]): Shape => tupleOf(list.length, isShare);
  const byDraw = like(empty.losses?.dealsByNoWinAfter ?? []);
  const shape: Shape = {
    deals: isCount,
    settings: tupleOf(settings.length, {
      won: isShare,
      lost: isShare,
      unknown: isShare,
      states: isCount,
      dealsByScore: like(empty.dealsByScore),
      dealsByEffort: like(empty.dealsByEffort),
      dealsByPilesNeeded: like(empty.dealsByPilesNeeded),
      winsByPilesNeeded: like(empty.winsByPilesNeeded),
      hardest: [{ index: isPlace, difficulty: isCount }],
      undecided: [isPlace],
      milestones: [{ deals: isShare, won: isShare, unknown: isShare }],
      losses: empty.losses ? { dealsByDraw: byCause(() => byDraw), dealsByNoWinAfter: byDraw } : isAbsent,
    }),
    pairs: tupleOf(pairsOf(settings).length, {
      outcomes: like(emptyPairTotals().outcomes),
      scoreLead: Number.isInteger,
      scoreLeadSquares: isCount,
    }),
    threadSeconds: tupleOf(settings.length, isNumber),
  };
  const passed = MILESTONES.filter((milestone) => milestone > start && milestone <= start + deals).join();
  const addsUp = (own: SettingTotals): boolean =>
    dealsIn(own) === deals &&
    own.milestones.map((milestone) => milestone.deals).join() === passed &&
    own.milestones.every((milestone) => milestone.won + milestone.unknown <= milestone.deals);
  return misfitIn(value, shape) === undefined && (value as Totals).settings.every(addsUp);
}

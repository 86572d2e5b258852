import type { Interval } from "@corner-suite/engine/interval";
import { dealsIn, type SettingTotals } from "./setting-totals.ts";
import { winInterval } from "./statistics.ts";

export interface WinRate {
  readonly deals: number;
  readonly rate: number;
  readonly interval: Interval;
}

/** The win rate at each milestone, and after the last deal. */
export function convergenceOf(totals: SettingTotals): WinRate[] {
  const played = dealsIn(totals);
  const last = played > 0 ? [{ ...totals, deals: played }] : [];
  return [...totals.milestones.filter(({ deals }) => deals < played), ...last].map(({ deals, won, unknown }) => ({
    deals,
    rate: won / deals,
    interval: winInterval(won, unknown, deals),
  }));
}

import { type Interval, winInterval } from "./statistics.ts";
import { dealsIn, type Tally } from "./tally.ts";

export interface WinRate {
  readonly deals: number;
  readonly rate: number;
  readonly interval: Interval;
}

/** The win rate at each milestone, and after the last deal. */
export function convergenceOf(tally: Tally): WinRate[] {
  const played = dealsIn(tally);
  const last = played > 0 ? [{ ...tally, deals: played }] : [];
  return [...tally.milestones.filter(({ deals }) => deals < played), ...last].map(({ deals, won, unknown }) => ({
    deals,
    rate: won / deals,
    interval: winInterval(won, unknown, deals),
  }));
}

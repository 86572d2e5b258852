import {
  afterShift,
  EMPTY,
  keyOf,
  type Layout,
  OFF_TABLE,
  type Shift,
  shortestCarry,
  sortedLayout,
  takes,
  topOf,
  withoutTop,
} from "@corner-suite/engine/layout";

/** A run that could be brought onto a pile. Its cards may lie together, or apart as in the middle of a carry. */
export interface RunCarry {
  /** The layout without the run. */
  readonly rest: Layout;
  readonly top: number;
  readonly cards: number;
  readonly to: number;
  readonly end: Layout;
}

export type Runs = "together" | "any";

/**
 * Every way to take rising ranks off the tops of the piles and put them on a top card. From the middle of a carry
 * that finds the rest of it, so a hint that is asked for there does not start again.
 * Runs that lie `together` are far fewer.
 */
export function runCarries(layout: Layout, runs: Runs): RunCarry[] {
  const carries: RunCarry[] = [];
  for (const [from, run] of layout.entries()) if (run !== EMPTY) lift(layout, from, topOf(run), 1);
  return carries;

  function lift(before: Layout, from: number, top: number, cards: number): void {
    const rest = before.with(from, withoutTop(before[from]));
    for (const [to, run] of rest.entries()) {
      if (topOf(run) !== top + cards) continue;
      const end = withRun(rest, to, top, cards);
      if (keyOf(end) !== keyOf(layout)) carries.push({ rest, top, cards, to, end });
      if (runs === "any" || to === from) lift(rest, to, top, cards + 1);
    }
  }
}

/**
 * What is left of the shortest carry that passes through this layout, from whichever pile it began. It is planned on
 * sorted piles, so that their order does not count.
 */
export function shiftsLeft(layout: Layout, { rest, top, cards, to }: RunCarry): Shift[] | null {
  const [key, sorted] = [keyOf(layout), sortedLayout(rest)];
  const target = sorted.indexOf(rest[to]);
  let fewest: Shift[] | null = null;
  for (const [from, run] of sorted.entries()) {
    if (from === target || run === sorted[from + 1] || !takes(run, top + cards - 1)) continue;
    let current = withRun(sorted, from, top, cards);
    const shifts = shortestCarry(current, { from, to: target }, cards) ?? [];
    for (const [at, shift] of shifts.entries()) {
      if (keyOf(current) === key && (!fewest || shifts.length - at < fewest.length))
        fewest = renumbered(shifts.slice(at), current, layout);
      current = afterShift(current, shift.rank, shift.from, shift.to);
    }
  }
  return fewest;
}

/** Moves for the same piles in another order. */
function renumbered(shifts: readonly Shift[], planned: Layout, actual: Layout): Shift[] {
  const piles: number[] = [];
  for (const run of planned) piles.push(actual.findIndex((other, pile) => other === run && !piles.includes(pile)));
  return shifts.map(({ rank, from, to }) => ({ rank, from: piles[from], to: piles[to] }));
}

function withRun(rest: Layout, pile: number, top: number, cards: number): Layout {
  let layout = rest;
  for (let rank = top + cards - 1; rank >= top; rank--) layout = afterShift(layout, rank, OFF_TABLE, pile);
  return layout;
}

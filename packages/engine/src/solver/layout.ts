import { KING, rankOf } from "../cards.ts";
import type { Pile } from "../table.ts";

/** Suits never matter and a pile is one run, so its base rank and its top rank describe it in a byte. */
export type Run = number;

/** The piles that hold cards, sorted, since their order does not matter. */
export type Layout = readonly Run[];

export const EMPTY: Run = 0;

export function makeRun(base: number, top: number): Run {
  return base * 16 + top;
}

export function baseOf(run: Run): number {
  return run >> 4;
}

export function topOf(run: Run): number {
  return run & 15;
}

export function lengthOf(run: Run): number {
  return baseOf(run) - topOf(run) + 1;
}

export function runOf(pile: Pile): Run {
  return pile.length === 0 ? EMPTY : makeRun(rankOf(pile[0]), rankOf(pile[pile.length - 1]));
}

export function layoutOf(piles: readonly Pile[]): Layout {
  return piles
    .map(runOf)
    .filter((run) => run !== EMPTY)
    .sort((a, b) => a - b);
}

/** The layout with a card of this rank added to `target`, which may be `EMPTY`. */
export function put(layout: Layout, rank: number, target: Run): Layout {
  return replace(layout, target, makeRun(target === EMPTY ? rank : baseOf(target), rank));
}

/** The layout without the top card of `source`. */
export function lift(layout: Layout, source: Run): Layout {
  return replace(layout, source, lengthOf(source) === 1 ? EMPTY : makeRun(baseOf(source), topOf(source) + 1));
}

function replace(layout: Layout, old: Run, fresh: Run): Layout {
  const runs = layout.slice();
  let index = old === EMPTY ? runs.length : runs.indexOf(old);
  if (fresh === EMPTY) {
    for (; index < runs.length - 1; index++) runs[index] = runs[index + 1];
    runs.pop();
    return runs;
  }
  for (; index > 0 && runs[index - 1] > fresh; index--) runs[index] = runs[index - 1];
  for (; index < runs.length - 1 && runs[index + 1] < fresh; index++) runs[index] = runs[index + 1];
  runs[index] = fresh;
  return runs;
}

/** How many cards there are of each rank, indexed by rank, with a zero beyond each end. */
export type RankCounts = readonly number[];

export function countRanks(layout: Layout): number[] {
  const counts = new Array<number>(KING + 2).fill(0);
  for (const run of layout) {
    for (let rank = topOf(run); rank <= baseOf(run); rank++) counts[rank]++;
  }
  return counts;
}

/** The piles that must start at this rank: a card rests only on the next rank up. */
export function forcedBases(counts: RankCounts, rank: number): number {
  return Math.max(0, counts[rank] - counts[rank + 1]);
}

/** The fewest piles that hold these cards, counting only the piles that start at `highest` or lower. */
export function fewestPiles(counts: RankCounts, highest: number = KING): number {
  let piles = 0;
  for (let rank = 1; rank <= highest; rank++) piles += forcedBases(counts, rank);
  return piles;
}

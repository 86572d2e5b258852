import { KING } from "../cards.ts";
import { buildsOn, hostRank, type Table } from "../table.ts";
import type { RankCounts } from "./rank-counts.ts";
import { EMPTY, type Run, runOf, topOf, withCard, withoutTop } from "./run.ts";

/** The piles from left to right, without suits. */
export type Layout = readonly Run[];

/** The source of a card that is not on a pile: it was just drawn, or it is held. */
export const OFF_TABLE = -1;

/** A single move: a card of this rank goes from one pile, or from `OFF_TABLE`, to another. Piles count from 0. */
export interface Shift {
  readonly rank: number;
  readonly from: number;
  readonly to: number;
}

export function layoutOf({ piles }: Table): Layout {
  return piles.map(runOf);
}

/** The same piles in one fixed order, spaces first. */
export function sortedLayout(layout: Layout): Layout {
  return layout.toSorted((a, b) => a - b);
}

export function countSpaces(layout: Layout): number {
  let spaces = 0;
  for (const run of layout) if (run === EMPTY) spaces++;
  return spaces;
}

/** The leftmost pile that a card builds on, else the leftmost space, else -1. */
export function pileFor(layout: Layout, rank: number): number {
  const index = layout.findIndex((run) => buildsOn(rank, topOf(run)));
  return index >= 0 ? index : layout.indexOf(EMPTY);
}

export function afterShift(layout: Layout, rank: number, from: number, to: number): Layout {
  const next = layout.slice();
  if (from !== OFF_TABLE) next[from] = withoutTop(layout[from]);
  next[to] = withCard(layout[to], rank);
  return next;
}

/** The layout with one more card, which fits, on its `pileFor`. */
export function withRank(layout: Layout, rank: number): Layout {
  return afterShift(layout, rank, OFF_TABLE, pileFor(layout, rank));
}

/** A bit for each top rank. Bit 0 stands for a space. */
export function topRanks(layout: Layout): number {
  let tops = 0;
  for (const run of layout) tops |= 1 << topOf(run);
  return tops;
}

/** How many of these cards fit no pile. */
export function countMisfits(layout: Layout, counts: RankCounts): number {
  const tops = topRanks(layout);
  if (tops & 1) return 0;
  let misfits = 0;
  for (let rank = 1; rank <= KING; rank++) if (((tops >> hostRank(rank)) & 1) === 0) misfits += counts[rank];
  return misfits;
}

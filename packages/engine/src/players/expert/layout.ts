import { KING, rankOf } from "../../cards.ts";
import type { Table } from "../../table.ts";

/** The piles from left to right, without suits: each is 16 × its base rank + its top rank, or 0 for a space. */
export type Layout = readonly number[];

/** The move of a run, from the top of one pile, onto the top card of another. */
export interface Carry {
  readonly from: number;
  readonly to: number;
}

export const SPACE = 0;

export function baseOf(pile: number): number {
  return pile >> 4;
}

export function topOf(pile: number): number {
  return pile & 15;
}

export function layoutOf({ piles }: Table): Layout {
  return piles.map((pile) => (pile.length === 0 ? SPACE : 17 * rankOf(pile[0]) - pile.length + 1));
}

export function countSpaces(layout: Layout): number {
  let spaces = 0;
  for (const pile of layout) if (pile === SPACE) spaces++;
  return spaces;
}

/** The leftmost pile that a card builds on, else the leftmost space, else -1. */
export function pileFor(layout: Layout, rank: number): number {
  const index = layout.findIndex((pile) => topOf(pile) === rank + 1);
  return index >= 0 ? index : layout.indexOf(SPACE);
}

/** The layout with one more card, which fits, on its `pileFor`. */
export function withCard(layout: Layout, rank: number): Layout {
  const index = pileFor(layout, rank);
  const next = layout.slice();
  next[index] = layout[index] === SPACE ? 17 * rank : layout[index] - 1;
  return next;
}

/** The two piles exchange their top ranks; or, if the run was its whole pile, that pile becomes a space. */
export function afterCarry(layout: Layout, { from, to }: Carry): Layout {
  const rise = topOf(layout[to]) - topOf(layout[from]);
  const next = layout.slice();
  next[from] = topOf(layout[to]) > baseOf(layout[from]) ? SPACE : layout[from] + rise;
  next[to] = layout[to] - rise;
  return next;
}

/**
 * For each top rank, a bit for every higher top rank that a run ending in it can be carried onto. With e spaces a run
 * of 2^e cards moves, and any top card on the way holds the cards below it meanwhile. So a run reaches as far as
 * there are top ranks no more than 2^e apart.
 */
function reachOfTops(layout: Layout): number[] {
  let tops = 0;
  for (const pile of layout) tops |= 1 << topOf(pile);
  const longestRun = 1 << countSpaces(layout);
  const reach = new Array<number>(KING + 1);
  let above = 0;
  for (let rank = KING; rank >= 1; rank--) {
    if (((tops >> rank) & 1) === 0) continue;
    reach[rank] = above !== 0 && above - rank <= longestRun ? reach[above] | (1 << above) : 0;
    above = rank;
  }
  return reach;
}

/** The leftmost pile that can be carried whole onto another, which frees a space. */
export function firstJoin(layout: Layout): Carry | undefined {
  const reach = reachOfTops(layout);
  const from = layout.findIndex((pile) => pile !== SPACE && (reach[topOf(pile)] >> (baseOf(pile) + 1)) & 1);
  return from < 0 ? undefined : { from, to: pileFor(layout, baseOf(layout[from])) };
}

/** Every carry that leaves some of its pile behind and makes a difference. Of equal piles only the leftmost takes part. */
export function exchanges(layout: Layout): Carry[] {
  const reach = reachOfTops(layout);
  const distinct: number[] = [];
  for (let index = 0; index < layout.length; index++) {
    if (layout[index] !== SPACE && layout.indexOf(layout[index]) === index) distinct.push(index);
  }
  const carries: Carry[] = [];
  for (const from of distinct) {
    const base = baseOf(layout[from]);
    const tops = reach[topOf(layout[from])] & ((2 << base) - 1);
    for (const to of distinct) {
      if ((tops >> topOf(layout[to])) & 1 && baseOf(layout[to]) !== base) carries.push({ from, to });
    }
  }
  return carries;
}

import { KING } from "../cards.ts";
import { hostRank } from "../table.ts";
import { afterShift, countSpaces, type Layout, pileFor, type Shift, topRanks } from "./layout.ts";
import { baseOf, EMPTY, makeRun, topOf } from "./run.ts";

/** The move of a run, from the top of one pile, onto the top card of another. */
export interface Carry {
  readonly from: number;
  readonly to: number;
}

/** The two piles exchange their top ranks; or, if the run was its whole pile, that pile becomes a space. */
export function afterCarry(layout: Layout, { from, to }: Carry): Layout {
  const [source, target] = [layout[from], layout[to]];
  const next = layout.slice();
  next[from] = topOf(target) > baseOf(source) ? EMPTY : makeRun(baseOf(source), topOf(target));
  next[to] = makeRun(baseOf(target), topOf(source));
  return next;
}

/**
 * For each top rank, a bit for every higher top rank that a run ending in it can be carried onto. With e spaces a run
 * of 2^e cards moves, and any top card on the way holds the cards below it meanwhile. So a run reaches as far as
 * there are top ranks no more than 2^e apart.
 */
function reachOfTops(layout: Layout): number[] {
  const tops = topRanks(layout);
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

/** A bit for each top rank that no run from a lower top can reach, with this many spaces. With fewer than 0, none moves. */
export function zoneStarts(layout: Layout, spaces: number = countSpaces(layout)): number {
  const tops = topRanks(layout);
  const longestRun = spaces < 0 ? 0 : 1 << spaces;
  let starts = 0;
  for (let rank = 1, below = 0; rank <= KING; rank++) {
    if (((tops >> rank) & 1) === 0) continue;
    if (below === 0 || rank - below > longestRun) starts |= 1 << rank;
    below = rank;
  }
  return starts;
}

/** The leftmost pile that can be carried whole onto another, which frees a space. */
export function firstJoin(layout: Layout): Carry | undefined {
  const reach = reachOfTops(layout);
  const from = layout.findIndex((pile) => pile !== EMPTY && (reach[topOf(pile)] >> hostRank(baseOf(pile))) & 1);
  return from < 0 ? undefined : { from, to: pileFor(layout, baseOf(layout[from])) };
}

/** Every carry that leaves some of its pile behind and makes a difference. Of equal piles only the leftmost takes part. */
export function exchanges(layout: Layout): Carry[] {
  const reach = reachOfTops(layout);
  const distinct: number[] = [];
  for (let index = 0; index < layout.length; index++) {
    if (layout[index] !== EMPTY && layout.indexOf(layout[index]) === index) distinct.push(index);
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

/** How many of a run's top cards wait elsewhere while the rest is carried. `spaces` leaves out the run's target. */
type Split = (tops: number, top: number, length: number, spaces: number) => number;

/** The expert's split: on the first top card that takes some of the run, or else as few as the spaces allow. */
function firstSplit(tops: number, top: number, length: number, spaces: number): number {
  for (let parked = 1; parked < length; parked++) if ((tops >> (top + parked)) & 1) return parked;
  return Math.max(1, length - 2 ** (spaces - 1));
}

/** The single moves that carry a run, as in the Tower of Hanoi. Every other card ends where it was. */
export function shiftsOfCarry(start: Layout, carry: Carry, cards?: number, split: Split = firstSplit): Shift[] {
  const shifts: Shift[] = [];
  let layout = start;
  carryRun(carry.from, carry.to, cards ?? topOf(start[carry.to]) - topOf(start[carry.from]));
  return shifts;

  function carryRun(from: number, to: number, length: number): void {
    const rank = topOf(layout[from]);
    if (length === 1) {
      shifts.push({ rank, from, to });
      layout = afterShift(layout, rank, from, to);
      return;
    }
    const others = layout.with(to, makeRun(rank, rank));
    const parked = split(topRanks(layout), rank, length, countSpaces(others));
    const parking = pileFor(others, rank + parked - 1);
    carryRun(from, parking, parked);
    carryRun(from, to, length - parked);
    carryRun(parking, to, parked);
  }
}

/** The same by the splits that take fewest moves, to any pile that takes the run. Null if there is too little room. */
export function shortestCarry(layout: Layout, carry: Carry, cards: number): Shift[] | null {
  if (movesOfCarry(layout, carry, cards) === Number.POSITIVE_INFINITY) return null;
  const best = bestSplits(topRanks(layout));
  return shiftsOfCarry(layout, carry, cards, (_, top, length, spaces) => best(top, length, spaces).parked);
}

/** The length of `shortestCarry`, or infinity. */
export function movesOfCarry(layout: Layout, { from, to }: Carry, cards: number): number {
  const spare = countSpaces(layout) - Number(layout[to] === EMPTY);
  // With a space for each, every card but the base moves twice.
  return cards <= spare + 1 ? 2 * cards - 1 : bestSplits(topRanks(layout))(topOf(layout[from]), cards, spare).moves;
}

function bestSplits(tops: number): (top: number, length: number, spaces: number) => { moves: number; parked: number } {
  const known = new Map<number, { moves: number; parked: number }>();
  return best;

  function best(top: number, length: number, spaces: number): { moves: number; parked: number } {
    const key = (top * 16 + length) * 16 + spaces;
    let found = known.get(key);
    if (found) return found;
    found = { moves: length === 1 ? 1 : Number.POSITIVE_INFINITY, parked: 0 };
    for (let parked = length - 1; parked > 0; parked--) {
      const left = (tops >> (top + parked)) & 1 ? spaces : spaces - 1;
      if (left < 0) continue;
      const moves = 2 * best(top, parked, left).moves + best(top + parked, length - parked, left).moves;
      if (moves < found.moves) found = { moves, parked };
    }
    known.set(key, found);
    return found;
  }
}

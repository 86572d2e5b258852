// Between the table's layout and the search's tallies.

import { KING } from "../cards";
import { laneOf, withLane } from "../lanes";
import { baseOf, filledPiles, makeRun, topOf } from "../layout/runs";
import { Crossings } from "./crossings";
import { startAbove } from "./outline";
import { lowestRank, rankNumber, rankSet, runningTotals, withoutLowest } from "./tally";

/** The tally of the bases of the piles whose tops are below a rank. */
function basesBelow(layout: v128, rank: i32): u64 {
  let bases: u64 = 0;
  for (let piles = filledPiles(layout); piles !== 0; piles &= piles - 1) {
    const run = laneOf(layout, ctz(piles));
    if (topOf(run) < rank) bases += rankSet(baseOf(run));
  }
  return bases;
}

export function outlineOf(layout: v128): u64 {
  return basesBelow(layout, KING + 1);
}

export function readCrossings(crossings: Crossings, layout: v128, starts: u64): void {
  for (let left = starts; left !== 0; left &= left - 1)
    crossings.set(left, basesBelow(layout, rankNumber(left)) & -lowestRank(left));
}

/** The tally of a layout's cards. */
export function cardsOf(layout: v128): u64 {
  let ends: u64 = 0;
  for (let piles = filledPiles(layout); piles !== 0; piles &= piles - 1) {
    const run = laneOf(layout, ctz(piles));
    ends += rankSet(topOf(run)) - rankSet(baseOf(run) + 1);
  }
  return runningTotals(ends);
}

/** Pairs the tops and the bases of each zone in order of rank. */
export function layoutOf(outline: u64, crossings: Crossings, tops: u64, starts: u64): v128 {
  let layout = i8x16.splat(0);
  let bases: u64 = 0;
  for (let pile = 0, left = tops; left !== 0; pile++) {
    const top = rankSet(rankNumber(left));
    if (bases === 0) bases = crossings.basesBetween(outline, top, startAbove(starts, top));
    layout = withLane(layout, pile, makeRun(rankNumber(top), rankNumber(bases)));
    left -= top;
    bases = withoutLowest(bases);
  }
  return layout;
}

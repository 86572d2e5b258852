// Counts of cards, in the lane of each rank.

import { laneAt, laneOf, shiftDown, sumOfLanes } from "../lanes";
import { baseOf, filledPiles, topOf } from "./runs";

export function countCards(layout: v128): v128 {
  const ranks = i8x16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
  let counts = i8x16.splat(0);
  for (let piles = filledPiles(layout); piles !== 0; piles &= piles - 1) {
    const run = laneOf(layout, ctz(piles));
    const fromTop = i8x16.ge_s(ranks, i8x16.splat(<i8>topOf(run)));
    // A lane that compares true holds -1.
    counts = i8x16.sub(counts, v128.and(fromTop, i8x16.le_s(ranks, i8x16.splat(<i8>baseOf(run)))));
  }
  return counts;
}

/** A card rests only on the next rank up, so each card of a rank beyond the count of that next rank needs a pile. */
export function fewestPiles(counts: v128): i32 {
  return sumOfLanes(i8x16.sub_sat_u(counts, shiftDown(counts)));
}

/** The bound: the fewest piles that hold these cards with one more, of this rank, on top. */
export function fewestPilesWith(counts: v128, rank: i32): i32 {
  return fewestPiles(counts) + <i32>(laneAt(counts, rank) >= laneAt(counts, rank + 1));
}

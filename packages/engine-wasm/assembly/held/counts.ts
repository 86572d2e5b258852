// Counts of cards, in the lane of each rank.

import { DECK_SIZE, rankOf, stockCard } from "../cards";
import { laneAt, shiftDown, sumOfLanes } from "../lanes";
import { baseOf, topOf } from "../runs";
import { pileCount } from "../table";
import { pilesInUse } from "./layout";

const DRAWN_COUNTS: usize = memory.data((DECK_SIZE + 1) * 16, 16);

/** Fills in `drawnCounts` for the current deal. */
export function countStock(): void {
  for (let draws = 0; draws < DECK_SIZE; draws++)
    v128.store(DRAWN_COUNTS + 16 * (draws + 1), withCard(drawnCounts(draws), rankOf(stockCard(draws))));
}

export function drawnCounts(draws: i32): v128 {
  return v128.load(DRAWN_COUNTS + 16 * draws);
}

export function withCard(counts: v128, rank: i32): v128 {
  return withRanks(counts, rank, rank);
}

export function countLayout(layout: v128): v128 {
  let counts = i8x16.splat(0);
  for (let pile = pilesInUse(layout) - 1; pile >= 0; pile--) {
    const run = laneAt(layout, pile);
    counts = withRanks(counts, topOf(run), baseOf(run));
  }
  return counts;
}

function withRanks(counts: v128, lowest: i32, highest: i32): v128 {
  const ranks = i8x16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
  const within = v128.and(i8x16.ge_s(ranks, i8x16.splat(<i8>lowest)), i8x16.le_s(ranks, i8x16.splat(<i8>highest)));
  // A lane that compares true holds -1.
  return i8x16.sub(counts, within);
}

/**
 * The bound: whether some layout of these cards has room for one more of this rank. A card rests only on the next
 * rank up, so each card of a rank beyond the count of that next rank needs a pile of its own.
 */
export function hasRoomFor(tableau: v128, rank: i32): bool {
  const fewestPiles = sumOfLanes(i8x16.sub_sat_u(tableau, shiftDown(tableau)));
  return fewestPiles + <i32>(laneAt(tableau, rank) >= laneAt(tableau, rank + 1)) <= pileCount;
}

// Counts of cards, in the lane of each rank.

import { DECK_SIZE, rankOf } from "../cards";
import { unit } from "../lanes";
import { fewestPilesWith } from "../layout/counts";
import { Position } from "../position";
import { pileCount } from "../rule-set";

const DRAWN_COUNTS: usize = memory.data((DECK_SIZE + 1) * 16, 16);

/** Fills in `drawnCounts` for a position. */
export function countStock(position: Position): void {
  for (let draws = 0; draws < DECK_SIZE; draws++)
    v128.store(DRAWN_COUNTS + 16 * (draws + 1), i8x16.add(drawnCounts(draws), unit(rankOf(position.stockCard(draws)))));
}

export function drawnCounts(draws: i32): v128 {
  return v128.load(DRAWN_COUNTS + 16 * draws);
}

/** The bound: whether some layout of these cards has room for one more of this rank. */
export function hasRoomFor(tableau: v128, rank: i32): bool {
  return fewestPilesWith(tableau, rank) <= pileCount;
}

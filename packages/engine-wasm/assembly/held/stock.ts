// What the order of the stock says. `draws` counts the cards drawn so far. Counts are in the lane of each rank.

import { DECK_SIZE, rankOf } from "../cards";
import { positiveLanes, unit } from "../lanes";
import { countCards, fewestPilesWith } from "../layout/counts";
import { Position } from "../position";
import { pileCount } from "../rule-set";
import { canRefuse } from "./layout";

export const LAST_DRAW: i32 = DECK_SIZE - 1;

const DRAWN_COUNTS: usize = memory.data((DECK_SIZE + 1) * 16, 16);

let cards: usize = 0;

export function readStock(position: Position): void {
  cards = position.cards;
}

/** The rank that is turned after `draws` draws. */
export function rankAt(draws: i32): i32 {
  return rankOf(load<u8>(cards + draws));
}

/** Fills in `drawnCounts`, which most deals never need. */
export function countStock(): void {
  let counts = i8x16.splat(0);
  for (let draws = 0; draws < DECK_SIZE; draws++) {
    counts = i8x16.add(counts, unit(rankAt(draws)));
    v128.store(DRAWN_COUNTS + 16 * (draws + 1), counts);
  }
}

export function drawnCounts(draws: i32): v128 {
  return v128.load(DRAWN_COUNTS + 16 * draws);
}

/** The bound: whether some layout of these cards has room for one more of this rank. */
export function hasRoomFor(tableau: v128, rank: i32): bool {
  return fewestPilesWith(tableau, rank) <= pileCount;
}

/** Held cards need no pile, but by END they are all down before the last draw, so the bound holds for that one. */
export function hasRoomForLastCard(): bool {
  const rank = rankAt(LAST_DRAW);
  return hasRoomFor(i8x16.sub(i8x16(0, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 0, 0), unit(rank)), rank);
}

/** Whether the next card can be held, and the game still be won. */
export function canHold(layout: v128, draws: i32): bool {
  return draws < LAST_DRAW && canRefuse(layout, rankAt(draws));
}

/** A bit for each rank that is drawn and not on the tableau. */
export function ranksInHand(layout: v128, draws: i32): i32 {
  return positiveLanes(i8x16.sub(drawnCounts(draws), countCards(layout)));
}

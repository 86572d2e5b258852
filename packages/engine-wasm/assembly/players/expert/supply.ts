// The cards that may yet reach the tableau, counted in a lane a rank. They are worked out from the cards in sight.

import { DECK_SIZE, rankOf } from "../../cards";
import { unit } from "../../lanes";
import { countCards } from "../../layout/counts";
import { Table } from "../../position";

/** The ranks of the held cards, oldest first. A waste is played from its end, so its size says how many are left. */
export const HELD_RANKS: usize = memory.data(DECK_SIZE, 16);

/** The held cards of the table last read. */
export let heldCards: v128 = i8x16.splat(0);

/** Counts the undrawn cards of a table that has no drawn card, and writes HELD_RANKS. */
export function readSupply(table: Table): v128 {
  let held = i8x16.splat(0);
  for (let index = 0; index < table.heldCount; index++) {
    store<u8>(HELD_RANKS + index, rankOf(table.heldCard(index)));
    held = i8x16.add(held, unit(rankOf(table.heldCard(index))));
  }
  heldCards = held;
  return i8x16.sub(i8x16(0, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 0, 0), i8x16.add(countCards(table.layout), held));
}

export function withoutOne(counts: v128, rank: i32): v128 {
  return i8x16.sub(counts, unit(rank));
}

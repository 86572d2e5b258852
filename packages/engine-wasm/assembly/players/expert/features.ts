// Each fact about a table is a row of weights. These functions write row numbers as u16, and count them.

import { KING } from "../../cards";
import { shiftDown, sumOfLanes } from "../../lanes";
import { baseLanes, countSpaces, topLanes } from "../../layout/runs";
import { heldCardsReturn, pileCount, Unplayable, unplayable } from "../../rule-set";
import { HELD_RANKS } from "./supply";

const MOST_SPACES: i32 = 7;
const MOST_UNDRAWN: i32 = 25;
const MOST_HELD: i32 = 23;
const MOST_PILES: i32 = 11;
const WASTE_DEPTH: i32 = 10;

const SPACES_ROWS: i32 = 1 + (KING * (KING + 1)) / 2;
const RANK_ROWS: i32 = SPACES_ROWS + MOST_SPACES + 1;
const UNDRAWN_ROWS: i32 = RANK_ROWS + 15 * KING;
const HELD_ROWS: i32 = UNDRAWN_ROWS + MOST_UNDRAWN + 1;
const PILES_ROWS: i32 = HELD_ROWS + MOST_HELD + 1;
const WASTE_ROWS: i32 = PILES_ROWS + MOST_PILES;

/** Room for the rows of a layout and of a supply together. */
export const ROW_LIST_BYTES: i32 = 96;

/** How many rows the network for the rules in force has. */
export function rowCount(): i32 {
  if (!heldCardsReturn()) return RANK_ROWS + 5 * KING;
  return unplayable === Unplayable.Waste ? WASTE_ROWS + WASTE_DEPTH * KING : WASTE_ROWS;
}

/** A space has row 0. */
export function pileRow(base: i32, top: i32): i32 {
  return ((base * (base - 1)) >> 1) + top;
}

export function listLayoutRows(layout: v128, list: usize): i32 {
  // `pileRow` in every lane.
  const byBase = i8x16.swizzle(i8x16(0, 0, 1, 3, 6, 10, 15, 21, 28, 36, 45, 55, 66, 78, 0, 0), baseLanes(layout));
  storeRows(list, 0, i8x16.add(byBase, topLanes(layout)));
  store<u16>(list + 2 * pileCount, SPACES_ROWS + min(countSpaces(layout), MOST_SPACES));
  return pileCount + 1;
}

/** `held` counts only cards that can return. */
export function listSupplyRows(undrawn: v128, held: v128, list: usize): i32 {
  // A rank has 15 pairs of counts: 5 with no card held, 4 with one, and so on. Each pair has 13 rows, one a rank.
  const pairs = i8x16.add(i8x16.swizzle(i8x16(0, 5, 9, 12, 14, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0), held), undrawn);
  // No product passes 255, so lanes of 16 bits multiply two bytes at once.
  const byPair = shiftDown(i16x8.mul(pairs, i16x8.splat(<i16>KING)));
  storeRows(list, RANK_ROWS, i8x16.add(byPair, i8x16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 0, 0, 0)));
  if (!heldCardsReturn()) return KING;
  const heldCount = sumOfLanes(held);
  let count = KING;
  store<u16>(list + 2 * count++, UNDRAWN_ROWS + min(sumOfLanes(undrawn), MOST_UNDRAWN));
  store<u16>(list + 2 * count++, HELD_ROWS + min(heldCount, MOST_HELD));
  store<u16>(list + 2 * count++, PILES_ROWS + min(pileCount, MOST_PILES) - 1);
  const depths = unplayable === Unplayable.Waste ? min(heldCount, WASTE_DEPTH) : 0;
  for (let depth = 0; depth < depths; depth++)
    store<u16>(list + 2 * count++, WASTE_ROWS + depth * KING + load<u8>(HELD_RANKS + heldCount - 1 - depth) - 1);
  return count;
}

/** Writes sixteen rows, whether or not all are wanted. */
function storeRows(list: usize, first: i32, offsets: v128): void {
  v128.store(list, i16x8.add(i16x8.splat(<i16>first), i16x8.extend_low_i8x16_u(offsets)));
  v128.store(list, i16x8.add(i16x8.splat(<i16>first), i16x8.extend_high_i8x16_u(offsets)), 16);
}

// Each fact about a table is a row of weights.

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
export const RANK_ROWS: i32 = SPACES_ROWS + MOST_SPACES + 1;
const UNDRAWN_ROWS: i32 = RANK_ROWS + 15 * KING;
const HELD_ROWS: i32 = UNDRAWN_ROWS + MOST_UNDRAWN + 1;
const PILES_ROWS: i32 = HELD_ROWS + MOST_HELD + 1;
const WASTE_ROWS: i32 = PILES_ROWS + MOST_PILES;

/** How many rows the network for the rules in force has. */
export function rowCount(): i32 {
  if (!heldCardsReturn()) return RANK_ROWS + 5 * KING;
  return unplayable === Unplayable.Waste ? WASTE_ROWS + WASTE_DEPTH * KING : WASTE_ROWS;
}

/** A space has row 0. */
export function pileRow(base: i32, top: i32): i32 {
  return ((base * (base - 1)) >> 1) + top;
}

/** The row of each pile, and in the last lane that of the number of spaces. */
export function layoutRows(layout: v128): v128 {
  // `pileRow` in every lane.
  const byBase = i8x16.swizzle(i8x16(0, 0, 1, 3, 6, 10, 15, 21, 28, 36, 45, 55, 66, 78, 0, 0), baseLanes(layout));
  const spacesRow = SPACES_ROWS + min(countSpaces(layout), MOST_SPACES);
  return i8x16.replace_lane(i8x16.add(byBase, topLanes(layout)), 15, <i8>spacesRow);
}

/** The row of each rank, and of three totals, counted from RANK_ROWS. `held` counts only cards that can return. */
export function supplyRows(undrawn: v128, held: v128): v128 {
  // A rank has 15 pairs of counts: 5 with no card held, 4 with one, and so on. Each pair has 13 rows, one a rank.
  const pairs = i8x16.add(i8x16.swizzle(i8x16(0, 5, 9, 12, 14, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0), held), undrawn);
  // No product passes 255, so lanes of 16 bits multiply two bytes at once.
  const byPair = shiftDown(i16x8.mul(pairs, i16x8.splat(<i16>KING)));
  let rows = i8x16.add(byPair, i8x16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 0, 0, 0));
  if (!heldCardsReturn()) return rows;
  rows = i8x16.replace_lane(rows, 13, <i8>(UNDRAWN_ROWS - RANK_ROWS + min(sumOfLanes(undrawn), MOST_UNDRAWN)));
  rows = i8x16.replace_lane(rows, 14, <i8>(HELD_ROWS - RANK_ROWS + min(sumOfLanes(held), MOST_HELD)));
  return i8x16.replace_lane(rows, 15, <i8>(PILES_ROWS - RANK_ROWS + min(pileCount, MOST_PILES) - 1));
}

/** How many lanes of `supplyRows` count. */
export function supplyRowCount(): i32 {
  return heldCardsReturn() ? 16 : KING;
}

/** How many of these held cards have a `wasteRow`. */
export function wasteRowCount(heldCount: i32): i32 {
  return unplayable === Unplayable.Waste ? min(heldCount, WASTE_DEPTH) : 0;
}

export function wasteRow(heldCount: i32, depth: i32): i32 {
  return WASTE_ROWS + depth * KING + load<u8>(HELD_RANKS + heldCount - 1 - depth) - 1;
}

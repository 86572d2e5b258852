// Each fact about a table is a row of weights.

import { countByRank, KING } from "../../cards.ts";
import { countSpaces, type Layout } from "../../layout/layout.ts";
import { baseOf, topOf } from "../../layout/run.ts";
import { heldCardsReturn } from "../../rule-sets.ts";
import { countUndrawn, type Supply } from "./supply.ts";

const MOST_SPACES = 7;
const MOST_UNDRAWN = 25;
const MOST_HELD = 23;
const MOST_PILES = 11;
const WASTE_DEPTH = 10;
/** A rank has 15 pairs of counts: 5 with no card held, 4 with one, and so on. */
const PAIRS_BEFORE_HELD = [0, 5, 9, 12, 14];

const SPACES_ROWS = 1 + (KING * (KING + 1)) / 2;
const RANK_ROWS = SPACES_ROWS + MOST_SPACES + 1;
const UNDRAWN_ROWS = RANK_ROWS + 15 * KING;
const HELD_ROWS = UNDRAWN_ROWS + MOST_UNDRAWN + 1;
const PILES_ROWS = HELD_ROWS + MOST_HELD + 1;
const WASTE_ROWS = PILES_ROWS + MOST_PILES;

/** A space has row 0. */
export function pileRow(base: number, top: number): number {
  return ((base * (base - 1)) >> 1) + top;
}

export function layoutRows(layout: Layout): number[] {
  const rows = [SPACES_ROWS + Math.min(countSpaces(layout), MOST_SPACES)];
  for (const pile of layout) rows.push(pileRow(baseOf(pile), topOf(pile)));
  return rows;
}

export function supplyRows(supply: Supply): number[] {
  const { rules, undrawn, held } = supply;
  const heldCounts = countByRank(held);
  const rows: number[] = [];
  for (let rank = 1; rank <= KING; rank++) {
    rows.push(RANK_ROWS + (PAIRS_BEFORE_HELD[heldCounts[rank]] + undrawn[rank]) * KING + rank - 1);
  }
  if (!heldCardsReturn(rules)) return rows;
  rows.push(
    UNDRAWN_ROWS + Math.min(countUndrawn(supply), MOST_UNDRAWN),
    HELD_ROWS + Math.min(held.length, MOST_HELD),
    PILES_ROWS + Math.min(rules.piles, MOST_PILES) - 1,
  );
  const depths = rules.unplayable === "waste" ? Math.min(held.length, WASTE_DEPTH) : 0;
  for (let depth = 0; depth < depths; depth++) rows.push(WASTE_ROWS + depth * KING + held[held.length - 1 - depth] - 1);
  return rows;
}

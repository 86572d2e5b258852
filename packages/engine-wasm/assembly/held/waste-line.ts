// What the playouts and the beam of a waste share. They pack a waste as four bits for each card's rank, the top card
// lowest. A game of theirs is known by the layout from which each card is drawn.

import { DECK_SIZE, rankOf } from "../cards";
import { Table } from "../position";
import { isSameLayout } from "./layout";
import { canHoldOn, layoutOf, levelsOf, withCard } from "./levels";
import { Action, isLineKept, noteStep } from "./line";
import { LAST_DRAW, rankAt } from "./stock";

export const LONGEST_WASTE: i32 = 16;

const DRAWN_FROM: usize = memory.data(16 * DECK_SIZE, 16);

export function packedWaste(table: Table): u64 {
  let waste: u64 = 0;
  for (let index = 0; index < table.heldCount; index++) waste = (waste << 4) | rankOf(table.heldCard(index));
  return waste;
}

export function isFull(waste: u64): bool {
  return waste >> (4 * (LONGEST_WASTE - 1)) !== 0;
}

export function topRank(waste: u64): i32 {
  return <i32>waste & 15;
}

export function setDrawnFrom(draws: i32, levels: v128): void {
  v128.store(16 * draws, levels, DRAWN_FROM);
}

/** Notes the steps of a game that has been won. */
export function noteWin(table: Table): void {
  if (!isLineKept) return;
  let levels = levelsOf(table.layout);
  let waste = packedWaste(table);
  for (let draws = table.draws; draws < DECK_SIZE; draws++) {
    for (; !isSameLayout(levels, v128.load(16 * draws, DRAWN_FROM)); waste >>= 4) {
      noteStep(layoutOf(levels), draws, Action.Play, topRank(waste));
      levels = withCard(levels, topRank(waste));
    }
    const rank = rankAt(draws);
    const isHeld = draws < LAST_DRAW && canHoldOn(levels, rank);
    noteStep(layoutOf(levels), draws, isHeld ? Action.Hold : Action.Place, rank);
    if (isHeld) waste = (waste << 4) | rank;
    else levels = withCard(levels, rank);
  }
}

// What a learning agent sees and does. Suits never matter, so it deals in ranks. It is given a table, with no stock.

import { DECK_SIZE, KING, NO_CARD, rankOf, SUIT_COUNT } from "../cards";
import { laneOf, lanesEqualTo, unit } from "../lanes";
import { countCards } from "../layout/counts";
import { baseOf, topOf } from "../layout/runs";
import { Table } from "../position";
import { heldCardsReturn, pileCount, Unplayable, unplayable } from "../rule-set";
import { DRAW, listMoves, MOVE_LIST_BYTES } from "../rules";

export const NO_MOVE: i32 = -1;
const LEGAL: usize = memory.data(MOVE_LIST_BYTES, 16);

export function observationBytes(): i32 {
  return 2 * pileCount + 1 + KING + (heldCardsReturn() ? KING : 0) + (unplayable === Unplayable.Waste ? DECK_SIZE : 0);
}

/** Writes over zeros: tops, bases, the drawn rank, the counts of undrawn and of held cards, and the waste. */
export function writeObservation(observation: usize, table: Table): void {
  for (let pile = 0; pile < pileCount; pile++) {
    store<u8>(observation + pile, topOf(table.run(pile)));
    store<u8>(observation + pileCount + pile, baseOf(table.run(pile)));
  }
  const drawn = observation + 2 * pileCount;
  const heldCounts = drawn + KING;
  const waste = heldCounts + KING + 1;
  let held = i8x16.splat(0);
  for (let index = 0; index < table.heldCount; index++) {
    const rank = rankOf(table.heldCard(index));
    held = i8x16.add(held, unit(rank));
    if (unplayable === Unplayable.Waste) store<u8>(waste + table.heldCount - 1 - index, rank);
  }
  let seen = i8x16.add(countCards(table.layout), held);
  if (table.drawn !== NO_CARD) {
    store<u8>(drawn, rankOf(table.drawn));
    seen = i8x16.add(seen, unit(rankOf(table.drawn)));
  }
  for (let rank = 1; rank <= KING; rank++) {
    store<u8>(drawn + rank, SUIT_COUNT - laneOf(seen, rank));
    if (heldCardsReturn()) store<u8>(heldCounts + rank, laneOf(held, rank));
  }
}

/** The draw, and each source with each pile. The sources are the drawn card, the piles, and the ranks of held cards. */
export function actionCount(): i32 {
  return 1 + pileCount * (1 + pileCount + (heldCardsReturn() ? KING : 0));
}

function actionOf(table: Table, move: i32): i32 {
  if (move === DRAW) return 0;
  const card = move >> 8;
  const piles = lanesEqualTo(table.topCards, card);
  const source = piles !== 0 ? 1 + ctz(piles) : card === table.drawn ? 0 : pileCount + rankOf(card);
  return 1 + pileCount * source + (move & 255);
}

/** The legal move of an action, or NO_MOVE. Of two held cards of one rank it plays the newer, which is listed later. */
export function moveOf(table: Table, action: i32): i32 {
  for (let index = listMoves(table, LEGAL) - 1; index >= 0; index--) {
    const move = <i32>load<u16>(LEGAL + 2 * index);
    if (actionOf(table, move) === action) return move;
  }
  return NO_MOVE;
}

/** Writes 1 over the zero of each legal action. */
export function markLegalActions(mask: usize, table: Table): void {
  for (let index = listMoves(table, LEGAL) - 1; index >= 0; index--)
    store<u8>(mask + actionOf(table, load<u16>(LEGAL + 2 * index)), 1);
}

// A move is DRAW, or a card << 8 | a pile, with piles counted from 0.

import { DECK_SIZE, NO_CARD, rankOf } from "./cards";
import { lanesEqualTo } from "./lanes";
import { filledPiles, targetsOf } from "./layout/runs";
import { Position, Table } from "./position";
import { heldCardsReturn, pileCount, pileMoves, playableAmong, Unplayable, unplayable } from "./rule-set";

export const DRAW: i32 = 0xffff;
/** Room for every legal move of a position: each of 52 cards to each of 15 piles. */
export const MOVE_LIST_BYTES: i32 = 1600;

export enum Status {
  Playing,
  Won,
  Lost,
}

export enum Refusal {
  None,
  GameOver,
  MustPlace,
  CardInStock,
  CardSetAside,
  NoPileMoves,
  CardCovered,
  NoSuchPile,
  SamePile,
  DoesNotFit,
  Malformed,
}

export function cardMove(card: i32, pile: i32): i32 {
  return (card << 8) | pile;
}

/** LOSE, END and WIN. */
export function statusOf(table: Table): Status {
  if (table.drawn !== NO_CARD) return targetsOf(table.layout, rankOf(table.drawn)) === 0 ? Status.Lost : Status.Playing;
  if (table.draws < DECK_SIZE) return Status.Playing;
  return table.heldCount === 0 ? Status.Won : Status.Lost;
}

/** END: nothing moves once the last card is down. */
export function isLastCardDown(table: Table): bool {
  return table.draws === DECK_SIZE && table.drawn === NO_CARD;
}

/** Makes a legal move. */
export function makeMove(position: Position, move: i32): void {
  if (move === DRAW) turnCard(position, position.stockCard(position.draws));
  else moveCard(position, move >> 8, move & 255);
}

/** DRAW. Under the house rules a card that fits no pile is held as part of the draw. */
function turnCard(table: Table, card: i32): void {
  table.draws++;
  if (unplayable !== Unplayable.Lose && targetsOf(table.layout, rankOf(card)) === 0) table.hold(card);
  else table.drawn = card;
}

export function moveCard(table: Table, card: i32, pile: i32): void {
  table.take(card);
  table.put(card, pile);
}

/**
 * Writes the legal moves to `list` as u16 and counts them: the draw, the moves from the piles left to right,
 * then those of the held cards, each to the piles left to right.
 */
export function listMoves(table: Table, list: usize): i32 {
  if (statusOf(table) !== Status.Playing) return 0;
  if (table.drawn !== NO_CARD) return listMovesOf(table, table.drawn, list, 0);
  store<u16>(list, DRAW);
  let count = 1;
  for (let piles = pileMoves ? filledPiles(table.layout) : 0; piles !== 0; piles &= piles - 1)
    count = listMovesOf(table, table.topCard(ctz(piles)), list, count);
  for (let held = playableAmong(table.allHeld()); held !== 0; held &= held - 1)
    count = listMovesOf(table, table.heldCard(<i32>ctz(held)), list, count);
  return count;
}

function listMovesOf(table: Table, card: i32, list: usize, listed: i32): i32 {
  let count = listed;
  for (let piles = targetsOf(table.layout, rankOf(card)); piles !== 0; piles &= piles - 1)
    store<u16>(list + 2 * count++, cardMove(card, ctz(piles)));
  return count;
}

export function refusalOf(position: Position, move: i32): Refusal {
  const card = move >> 8;
  const pile = move & 255;
  if (move !== DRAW && card >= DECK_SIZE) return Refusal.Malformed;
  if (statusOf(position) !== Status.Playing) return Refusal.GameOver;
  if (position.drawn !== NO_CARD && card !== position.drawn) return Refusal.MustPlace;
  if (move === DRAW) return Refusal.None;
  const fromSource = card === position.drawn ? Refusal.None : sourceRefusal(position, card);
  if (fromSource !== Refusal.None) return fromSource;
  if (pile >= pileCount) return Refusal.NoSuchPile;
  if (position.topCard(pile) === card) return Refusal.SamePile;
  return (targetsOf(position.layout, rankOf(card)) >> pile) & 1 ? Refusal.None : Refusal.DoesNotFit;
}

function sourceRefusal(position: Position, card: i32): Refusal {
  for (let draws = position.draws; draws < DECK_SIZE; draws++)
    if (position.stockCard(draws) === card) return Refusal.CardInStock;
  const heldIndex = position.heldIndexOf(card);
  if (heldIndex >= 0) {
    if ((playableAmong(position.allHeld()) >> heldIndex) & 1) return Refusal.None;
    return heldCardsReturn() ? Refusal.CardCovered : Refusal.CardSetAside;
  }
  if (!pileMoves) return Refusal.NoPileMoves;
  return lanesEqualTo(position.topCards, card) === 0 ? Refusal.CardCovered : Refusal.None;
}

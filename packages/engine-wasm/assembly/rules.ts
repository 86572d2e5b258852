// A move is DRAW, or a card << 8 | a pile, with piles counted from 0.

import { DECK_SIZE, NO_CARD, rankOf, stockCard } from "./cards";
import {
  drawCount,
  drawnCard,
  heldCard,
  heldCount,
  heldIndexOf,
  moveCard,
  pileCount,
  pileMoves,
  pilesToppedBy,
  pileWithTop,
  topCard,
  turnCard,
  Unplayable,
  unplayable,
} from "./table";

export const DRAW: i32 = 0xffff;
/** Room for every legal move of a position: each of 52 cards to each of 15 piles. */
export const MOVE_LIST_BYTES: usize = 1600;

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
}

export function cardMove(card: i32, pile: i32): i32 {
  return (card << 8) | pile;
}

/** BUILD and SPACE: a bit for each pile that takes the card. */
export function targetsOf(card: i32): i32 {
  return pilesToppedBy(rankOf(card) + 1) | pilesToppedBy(0);
}

/** LOSE, END and WIN. */
export function status(): Status {
  if (drawnCard() !== NO_CARD) return targetsOf(drawnCard()) === 0 ? Status.Lost : Status.Playing;
  if (drawCount() < DECK_SIZE) return Status.Playing;
  return heldCount() === 0 ? Status.Won : Status.Lost;
}

/** Makes a legal move. */
export function play(move: i32): void {
  if (move === DRAW) {
    const card = stockCard(drawCount());
    turnCard(card, unplayable !== Unplayable.Lose && targetsOf(card) === 0);
  } else {
    moveCard(move >> 8, move & 255);
  }
}

/** ASIDE, WASTE and HAND: the held cards from this index on may be played. */
export function firstPlayableHeld(): i32 {
  if (unplayable === Unplayable.Hand) return 0;
  return unplayable === Unplayable.Waste ? max(0, heldCount() - 1) : heldCount();
}

/**
 * Writes the legal moves to `list` as u16 and counts them: the draw, the moves from the piles left to right,
 * then those of the held cards, each to the piles left to right.
 */
export function listMoves(list: usize): i32 {
  if (status() !== Status.Playing) return 0;
  if (drawnCard() !== NO_CARD) return listMovesOf(drawnCard(), list, 0);
  store<u16>(list, DRAW);
  let count = 1;
  for (let pile = 0; pileMoves && pile < pileCount; pile++) {
    if (topCard(pile) !== NO_CARD) count = listMovesOf(topCard(pile), list, count);
  }
  for (let index = firstPlayableHeld(); index < heldCount(); index++) count = listMovesOf(heldCard(index), list, count);
  return count;
}

function listMovesOf(card: i32, list: usize, listed: i32): i32 {
  let count = listed;
  for (let piles = targetsOf(card); piles !== 0; piles &= piles - 1)
    store<u16>(list + 2 * count++, cardMove(card, ctz(piles)));
  return count;
}

export function refusalOf(move: i32): Refusal {
  if (status() !== Status.Playing) return Refusal.GameOver;
  const card = move >> 8;
  const pile = move & 255;
  if (drawnCard() !== NO_CARD && card !== drawnCard()) return Refusal.MustPlace;
  if (move === DRAW) return Refusal.None;
  const fromSource = card === drawnCard() ? Refusal.None : sourceRefusal(card);
  if (fromSource !== Refusal.None) return fromSource;
  if (pile >= pileCount) return Refusal.NoSuchPile;
  if (topCard(pile) === card) return Refusal.SamePile;
  return (targetsOf(card) >> pile) & 1 ? Refusal.None : Refusal.DoesNotFit;
}

function sourceRefusal(card: i32): Refusal {
  for (let draws = drawCount(); draws < DECK_SIZE; draws++) if (stockCard(draws) === card) return Refusal.CardInStock;
  const heldIndex = heldIndexOf(card);
  if (heldIndex >= firstPlayableHeld()) return Refusal.None;
  if (heldIndex >= 0) return unplayable === Unplayable.Aside ? Refusal.CardSetAside : Refusal.CardCovered;
  if (!pileMoves) return Refusal.NoPileMoves;
  return pileWithTop(card) < 0 ? Refusal.CardCovered : Refusal.None;
}

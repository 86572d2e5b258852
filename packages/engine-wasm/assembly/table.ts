// The packed state of the game in play, suits and pile numbers included. rules.ts says which changes are legal.

import { NO_CARD, rankOf } from "./cards";

export enum Unplayable {
  Lose,
  Aside,
  Waste,
  Hand,
}

export let pileCount: i32 = 9;
export let pileMoves: bool = true;
export let unplayable: Unplayable = Unplayable.Lose;

/** The state is one block, so that it can be saved and restored by copying. */
export const TABLE_BYTES: usize = 176;
export const TABLE: usize = memory.data(<i32>TABLE_BYTES, 16);

const TOP_RANKS: usize = 0;
const BASE_RANKS: usize = 16;
const TOP_CARDS: usize = 32;
const CARD_UNDER: usize = 48;
const HELD: usize = 100;
const HELD_COUNT: usize = 152;
const DRAWN: usize = 153;
const DRAWS: usize = 154;

/** The top rank in the lanes past the last pile, on which nothing fits. */
const NO_PILE: u8 = 127;

export function setRules(piles: i32, movesBetweenPiles: bool, fate: Unplayable): void {
  pileCount = piles;
  pileMoves = movesBetweenPiles;
  unplayable = fate;
}

/** SETUP. */
export function clearTable(): void {
  v128.store(TABLE, i8x16.splat(<i8>NO_PILE), TOP_RANKS);
  for (let pile = 0; pile < pileCount; pile++) store<u8>(TABLE + pile, 0, TOP_RANKS);
  v128.store(TABLE, i8x16.splat(0), BASE_RANKS);
  v128.store(TABLE, i8x16.splat(<i8>NO_CARD), TOP_CARDS);
  store<u8>(TABLE, 0, HELD_COUNT);
  store<u8>(TABLE, NO_CARD, DRAWN);
  store<u8>(TABLE, 0, DRAWS);
}

/** A bit for each pile whose top card has this rank. Rank 0 gives the empty piles. */
export function pilesToppedBy(rank: i32): i32 {
  return i8x16.bitmask(i8x16.eq(v128.load(TABLE, TOP_RANKS), i8x16.splat(<i8>rank)));
}

/** The pile that has this card on top, or -1. */
export function pileWithTop(card: i32): i32 {
  const piles = i8x16.bitmask(i8x16.eq(v128.load(TABLE, TOP_CARDS), i8x16.splat(<i8>card)));
  return piles === 0 ? -1 : ctz(piles);
}

/** 0 for an empty pile. */
export function topRank(pile: i32): i32 {
  return load<u8>(TABLE + pile, TOP_RANKS);
}

/** 0 for an empty pile. */
export function baseRank(pile: i32): i32 {
  return load<u8>(TABLE + pile, BASE_RANKS);
}

export function topCard(pile: i32): i32 {
  return load<u8>(TABLE + pile, TOP_CARDS);
}

/** The card that a tableau card lies on, or NO_CARD. */
export function cardUnder(card: i32): i32 {
  return load<u8>(TABLE + card, CARD_UNDER);
}

export function heldCount(): i32 {
  return load<u8>(TABLE, HELD_COUNT);
}

/** Oldest first. */
export function heldCard(index: i32): i32 {
  return load<u8>(TABLE + index, HELD);
}

/** A card's place among the held cards, or -1. */
export function heldIndexOf(card: i32): i32 {
  let index = heldCount() - 1;
  while (index >= 0 && heldCard(index) !== card) index--;
  return index;
}

/** The card that waits to be placed or that lost the game, or NO_CARD. */
export function drawnCard(): i32 {
  return load<u8>(TABLE, DRAWN);
}

export function drawCount(): i32 {
  return load<u8>(TABLE, DRAWS);
}

/** SCORE. */
export function score(): i32 {
  return drawCount() - heldCount() - <i32>(drawnCard() !== NO_CARD);
}

/** Takes a card off the stock, to wait or to be held. */
export function turnCard(card: i32, isHeld: bool): void {
  store<u8>(TABLE, drawCount() + 1, DRAWS);
  if (isHeld) {
    store<u8>(TABLE + heldCount(), card, HELD);
    store<u8>(TABLE, heldCount() + 1, HELD_COUNT);
  } else {
    store<u8>(TABLE, card, DRAWN);
  }
}

/** Moves the drawn card, a pile's top card or a held card to a pile. */
export function moveCard(card: i32, pile: i32): void {
  takeCard(card);
  if (topRank(pile) === 0) store<u8>(TABLE + pile, rankOf(card), BASE_RANKS);
  store<u8>(TABLE + card, topCard(pile), CARD_UNDER);
  store<u8>(TABLE + pile, card, TOP_CARDS);
  store<u8>(TABLE + pile, rankOf(card), TOP_RANKS);
}

function takeCard(card: i32): void {
  const pile = pileWithTop(card);
  if (pile >= 0) {
    const under = cardUnder(card);
    store<u8>(TABLE + pile, under, TOP_CARDS);
    store<u8>(TABLE + pile, under === NO_CARD ? 0 : rankOf(under), TOP_RANKS);
    if (under === NO_CARD) store<u8>(TABLE + pile, 0, BASE_RANKS);
  } else if (card === drawnCard()) {
    store<u8>(TABLE, NO_CARD, DRAWN);
  } else {
    const left = heldCount() - 1;
    for (let index = heldIndexOf(card); index < left; index++) store<u8>(TABLE + index, heldCard(index + 1), HELD);
    store<u8>(TABLE, left, HELD_COUNT);
  }
}

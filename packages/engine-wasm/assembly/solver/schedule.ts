// What the order of the stock alone says about each draw. `draws` always counts the cards drawn so far.

import { DECK_SIZE, rankOf } from "../cards";
import { lanesEqualTo } from "../lanes";
import { Position } from "../position";
import { pileCount } from "../rule-set";
import { excess, rankSet, ranksIn, total } from "./tally";

const CARDS: usize = memory.data((DECK_SIZE + 1) * 8, 16);
/** A byte a draw, and one before the first. */
const SPARE: usize = memory.data(80, 16) + 16;

/** The searches count a game as won once so many cards are down. */
export let goal: i32 = DECK_SIZE;

/** The goal must not pass the one that `readSchedule` set. */
export function setGoal(draws: i32): void {
  goal = draws;
}

/** Reads a position on which no card waits. The goal stops before any draw that needs more piles than there are: the bound. */
export function readSchedule(position: Position, cardsDown: u64): void {
  let cards = cardsDown;
  let spare = pileCount - total(excess(cards, cards >> 4));
  store<u64>(CARDS + 8 * position.draws, cards);
  let draws = position.draws;
  store<u8>(SPARE + draws - 1, 0);
  for (; draws < DECK_SIZE; draws++) {
    const card = rankSet(rankOf(position.stockCard(draws)));
    const after = cards + card;
    // Each card of a rank beyond the count of the next one needs a pile, until that next one comes.
    const outnumbering = ranksIn(after - (cards >> 4));
    spare -= <i32>((outnumbering & card) !== 0);
    if (spare < 0) break;
    store<u8>(SPARE + draws, spare);
    spare += <i32>(((outnumbering << 4) & card) !== 0);
    cards = after;
    store<u64>(CARDS + 8 * draws, cards, 8);
  }
  goal = draws;
}

/** The tally of the cards that have been drawn. */
export function cardsAfter(draws: i32): u64 {
  return load<u64>(CARDS + 8 * draws);
}

/** The rank of the next card, as a set. */
export function nextCard(draws: i32): u64 {
  return load<u64>(CARDS + 8 * draws, 8) - cardsAfter(draws);
}

/** How many piles the next draw leaves empty, at best. */
export function spareAt(draws: i32): i32 {
  return load<u8>(SPARE + draws);
}

/** A bit for each draw that is tight: that leaves no pile to spare. */
export function tightDraws(): u64 {
  let draws: u64 = 0;
  for (let at = 0; at < DECK_SIZE; at += 16) draws |= (<u64>lanesEqualTo(v128.load(SPARE + at), 0)) << (<u64>at);
  return draws & (((<u64>1) << (<u64>goal)) - 1);
}

/** Whether the next draw starts a trough in the piles to spare. Before it, the states are many more. */
export function isNarrow(draws: i32): bool {
  return spareAt(draws) < spareAt(draws - 1) && spareAt(draws) <= spareAt(draws + 1);
}

export function fewestBases(draws: i32): u64 {
  return excess(cardsAfter(draws), cardsAfter(draws) >> 4);
}

/** The fewest bases with which the next card, once down, is on top of a pile. */
export function fewestBasesAfterDraw(draws: i32): u64 {
  return excess(cardsAfter(draws + 1), cardsAfter(draws) >> 4);
}

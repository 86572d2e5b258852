import { LANES } from "./bound";
import { DECK_SIZE } from "./cards";
import { copyBlock } from "./lanes";
import { DEAL_BYTES, Position } from "./position";

/** What SplitMix64 adds to its state for each output. */
export const SPLIT_MIX_STEP: u64 = 0x9e3779b97f4a7c15;

const WHOLE_DEALS: usize = memory.data(LANES * DEAL_BYTES, 16);

/** SplitMix64's output for a state. */
export function splitMixOutput(state: u64): u64 {
  let z = (state ^ (state >> 30)) * 0xbf58476d1ce4e5b9;
  z = (z ^ (z >> 27)) * 0x94d049bb133111eb;
  return z ^ (z >> 31);
}

/** Writes numbered deals (rule DEAL), DEAL_BYTES apart. They take each step together, so that no swap waits for another. */
function shuffle(first: u64, deals: usize, count: i32): void {
  let cards = i8x16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
  for (let at = 0; at < DEAL_BYTES; at += 16, cards = i8x16.add(cards, i8x16.splat(16))) v128.store(deals + at, cards);
  for (let deal = 1; deal < count; deal++) copyBlock(deals + deal * DEAL_BYTES, deals, DEAL_BYTES);
  for (let left: u64 = DECK_SIZE, start = first, column = deals; left > 1; left--, column++) {
    start += SPLIT_MIX_STEP;
    const end = column + count * DEAL_BYTES;
    for (let place = column, state = start; place < end; place += DEAL_BYTES) swapAhead(place, left, state++);
  }
}

/** Swaps a card with one of the `left` cards from there on. */
function swapAhead(place: usize, left: u64, state: u64): void {
  const other = place + <usize>(((splitMixOutput(state) >> 32) * left) >> 32);
  const card = load<u8>(other);
  store<u8>(other, load<u8>(place));
  store<u8>(place, card);
}

/** A bit for each card of the stock. */
export function undrawnCards(position: Position): u64 {
  let cards: u64 = 0;
  for (let draws = position.draws; draws < DECK_SIZE; draws++) cards |= (<u64>1) << position.stockCard(draws);
  return cards;
}

/**
 * Writes a position's cards, with its `undrawnCards` in the order in which they lie in a numbered deal. Up to LANES
 * deals in a row go DEAL_BYTES apart.
 */
export function dealPosition(position: Position, undrawn: u64, first: u64, deals: usize, count: i32 = 1): void {
  shuffle(first, position.draws === 0 ? deals : WHOLE_DEALS, count);
  for (let at = 0; position.draws > 0 && at < count * DEAL_BYTES; at += DEAL_BYTES) {
    copyBlock(deals + at, position.cards, DEAL_BYTES);
    // Every card is written, and the next overwrites one that is not wanted: a branch here would be a coin toss.
    for (let index = 0, next = deals + at + position.draws; index < DECK_SIZE; index++) {
      const card = load<u8>(WHOLE_DEALS + at + index);
      store<u8>(next, card);
      next += <usize>(undrawn >> card) & 1;
    }
  }
}

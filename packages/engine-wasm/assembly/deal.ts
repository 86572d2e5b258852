import { DECK_SIZE } from "./cards";
import { copyBlock } from "./lanes";
import { DEAL_BYTES, Position } from "./position";

/** What SplitMix64 adds to its state for each output. */
export const SPLIT_MIX_STEP: u64 = 0x9e3779b97f4a7c15;

const WHOLE_DEAL: usize = memory.data(DEAL_BYTES, 16);

/** SplitMix64's output for a state. */
export function splitMixOutput(state: u64): u64 {
  let z = (state ^ (state >> 30)) * 0xbf58476d1ce4e5b9;
  z = (z ^ (z >> 27)) * 0x94d049bb133111eb;
  return z ^ (z >> 31);
}

/** Writes the cards of a numbered deal (rule DEAL) to 64 bytes at `cards`. */
function shuffle(deal: u64, cards: usize): void {
  const firstSixteen = i8x16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
  for (let at = 0; at < DECK_SIZE; at += 16) v128.store(cards + at, i8x16.add(firstSixteen, i8x16.splat(<i8>at)));
  // The 51 steps go three to a round, which spares two of every three tests of the loop.
  for (let left: u64 = DECK_SIZE, state = deal, place = cards; left > 1; left -= 3, place += 3) {
    state += SPLIT_MIX_STEP;
    swapAhead(place, left, state);
    state += SPLIT_MIX_STEP;
    swapAhead(place + 1, left - 1, state);
    state += SPLIT_MIX_STEP;
    swapAhead(place + 2, left - 2, state);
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

/** Writes a position's cards to `cards`, with its `undrawnCards` in the order in which they lie in a numbered deal. */
export function dealPosition(position: Position, undrawn: u64, deal: u64, cards: usize): void {
  shuffle(deal, position.draws === 0 ? cards : WHOLE_DEAL);
  if (position.draws === 0) return;
  copyBlock(cards, position.cards, DEAL_BYTES);
  // Every card is written, and the next overwrites one that is not wanted: a branch here would be a coin toss.
  for (let index = 0, next = cards + position.draws; index < DECK_SIZE; index++) {
    const card = load<u8>(WHOLE_DEAL + index);
    store<u8>(next, card);
    next += <usize>(undrawn >> card) & 1;
  }
}

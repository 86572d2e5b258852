import { DECK_SIZE } from "./cards";

/** What SplitMix64 adds to its state for each output. */
export const SPLIT_MIX_STEP: u64 = 0x9e3779b97f4a7c15;

/** SplitMix64's output for a state. */
export function splitMixOutput(state: u64): u64 {
  let z = (state ^ (state >> 30)) * 0xbf58476d1ce4e5b9;
  z = (z ^ (z >> 27)) * 0x94d049bb133111eb;
  return z ^ (z >> 31);
}

/** Writes the cards of a numbered deal (rule DEAL) to 64 bytes at `cards`. */
export function shuffle(deal: u64, cards: usize): void {
  const firstSixteen = i8x16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
  for (let at = 0; at < DECK_SIZE; at += 16) v128.store(cards + at, i8x16.add(firstSixteen, i8x16.splat(<i8>at)));
  let state = deal;
  for (let left: u64 = DECK_SIZE, place = cards; left > 1; left--, place++) {
    state += SPLIT_MIX_STEP;
    const other = place + <usize>(((splitMixOutput(state) >> 32) * left) >> 32);
    const card = load<u8>(other);
    store<u8>(other, load<u8>(place));
    store<u8>(place, card);
  }
}

// The bound, for sixteen deals at once: one deal in each vector lane.

import { DECK_SIZE, KING, rankOf } from "./cards";
import { laneOf, unit } from "./lanes";
import { DEAL_BYTES } from "./position";

export const LANES: i32 = 16;

/** For each draw, the rank drawn in each deal. */
const RANKS_BY_DRAW: usize = memory.data(DEAL_BYTES * LANES, 16);
const NEEDS_BY_DRAW: usize = memory.data(DECK_SIZE * LANES, 16);
const SHUFFLED: usize = memory.data(2 * LANES * LANES, 16);

/**
 * The most that `fewestPilesWith` asks for at any draw after the first `cardsDown`, in each of sixteen deals. They lie
 * DEAL_BYTES apart, and those first cards are the same in all.
 */
export function pilesNeeded(deals: usize, cardsDown: i32): v128 {
  for (let draw = cardsDown & -LANES; draw < DECK_SIZE; draw += LANES)
    transposeRanks(deals + draw, RANKS_BY_DRAW + draw * LANES);
  const zero = i8x16.splat(0);
  let counts = zero;
  for (let index = 0; index < cardsDown; index++) counts = i8x16.add(counts, unit(rankOf(load<u8>(deals + index))));
  for (let at = cardsDown * LANES; at < DECK_SIZE * LANES; at += LANES) v128.store(NEEDS_BY_DRAW + at, zero);
  let most = zero;
  for (let rank = 0; rank < KING; rank++) {
    const thisRank = i8x16.splat(<i8>rank);
    const nextRank = i8x16.splat(<i8>(rank + 1));
    let surplus = i8x16.splat(<i8>(laneOf(counts, rank + 1) - laneOf(counts, rank + 2)));
    for (let at = cardsDown * LANES; at < DECK_SIZE * LANES; at += LANES) {
      const drawn = v128.load(RANKS_BY_DRAW + at);
      // A lane that compares equal holds -1.
      surplus = i8x16.sub(surplus, i8x16.eq(drawn, thisRank));
      const need = i8x16.add(v128.load(NEEDS_BY_DRAW + at), i8x16.max_s(surplus, zero));
      v128.store(NEEDS_BY_DRAW + at, need);
      most = i8x16.max_s(most, need);
      surplus = i8x16.add(surplus, i8x16.eq(drawn, nextRank));
    }
  }
  return most;
}

/** Turns sixteen cards of each deal into sixteen vectors of ranks, counted from 0. Four interleavings transpose. */
function transposeRanks(cards: usize, ranks: usize): void {
  const spare = SHUFFLED + LANES * LANES;
  for (let deal = 0; deal < LANES; deal++)
    v128.store(spare + deal * LANES, i8x16.shr_u(v128.load(cards + deal * DEAL_BYTES), 2));
  interleave(spare, SHUFFLED);
  interleave(SHUFFLED, spare);
  interleave(spare, SHUFFLED);
  interleave(SHUFFLED, ranks);
}

function interleave(from: usize, to: usize): void {
  for (let at = 0; at < 8 * LANES; at += LANES) {
    const a = v128.load(from + at);
    const b = v128.load(from + at, 8 * LANES);
    v128.store(to + 2 * at, i8x16.shuffle(a, b, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23));
    v128.store(to + 2 * at, i8x16.shuffle(a, b, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31), LANES);
  }
}

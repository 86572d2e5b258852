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
  let counts = i8x16.splat(0);
  for (let index = 0; index < cardsDown; index++) counts = i8x16.add(counts, unit(rankOf(load<u8>(deals + index))));
  const first = cardsDown * LANES;
  countKings(first, counts);
  let most = i8x16.splat(0);
  for (let rank = 1; rank < KING; rank += 4) most = addNeeds(first, counts, rank);
  return most;
}

/**
 * In each of the deals that `pilesNeeded` last counted, the first draw after so many that needs more than these piles,
 * counting from 1; or -1.
 */
export function firstImpossibleDraws(after: i32, piles: i32): v128 {
  const most = i8x16.splat(<i8>piles);
  let first = i8x16.splat(-1);
  for (let draw = DECK_SIZE; draw > after; draw--) {
    const isImpossible = i8x16.gt_s(v128.load(NEEDS_BY_DRAW + (draw - 1) * LANES), most);
    first = v128.bitselect(i8x16.splat(<i8>draw), first, isImpossible);
  }
  return first;
}

/** Each king needs a pile. */
function countKings(first: i32, counts: v128): void {
  const king = i8x16.splat(<i8>(KING - 1));
  let kings = countOf(counts, KING);
  for (let at = first; at < DECK_SIZE * LANES; at += LANES) {
    kings = counted(kings, v128.load(RANKS_BY_DRAW + at), king);
    v128.store(NEEDS_BY_DRAW + at, kings);
  }
}

/**
 * Adds the piles that four ranks need, and returns the most at any draw. A card that has just come cannot be built on
 * yet, so each rank is counted with the draw, and compared with the next rank before it. Four fit in the registers.
 */
function addNeeds(first: i32, counts: v128, lowest: i32): v128 {
  const rank0 = i8x16.splat(<i8>(lowest - 1));
  const rank1 = i8x16.splat(<i8>lowest);
  const rank2 = i8x16.splat(<i8>(lowest + 1));
  const rank3 = i8x16.splat(<i8>(lowest + 2));
  const rank4 = i8x16.splat(<i8>(lowest + 3));
  let count0 = countOf(counts, lowest);
  let count1 = countOf(counts, lowest + 1);
  let count2 = countOf(counts, lowest + 2);
  let count3 = countOf(counts, lowest + 3);
  let count4 = countOf(counts, lowest + 4);
  let most = i8x16.splat(0);
  for (let at = first; at < DECK_SIZE * LANES; at += LANES) {
    const drawn = v128.load(RANKS_BY_DRAW + at);
    count0 = counted(count0, drawn, rank0);
    let need = i8x16.add(v128.load(NEEDS_BY_DRAW + at), i8x16.sub_sat_u(count0, count1));
    count1 = counted(count1, drawn, rank1);
    need = i8x16.add(need, i8x16.sub_sat_u(count1, count2));
    count2 = counted(count2, drawn, rank2);
    need = i8x16.add(need, i8x16.sub_sat_u(count2, count3));
    count3 = counted(count3, drawn, rank3);
    need = i8x16.add(need, i8x16.sub_sat_u(count3, count4));
    count4 = counted(count4, drawn, rank4);
    v128.store(NEEDS_BY_DRAW + at, need);
    most = i8x16.max_s(most, need);
  }
  return most;
}

function countOf(counts: v128, rank: i32): v128 {
  return i8x16.splat(<i8>laneOf(counts, rank));
}

/** A lane that compares equal holds -1. */
function counted(count: v128, drawn: v128, rank: v128): v128 {
  return i8x16.sub(count, i8x16.eq(drawn, rank));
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

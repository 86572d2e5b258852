// A tally counts cards or piles by rank, in the nibbles of a u64: rank r is at bit 4r. Tallies add and subtract as
// numbers. A set of ranks is a tally of ones, and one rank is a set of one: so `rank << 4` is the next rank up,
// `tally & (rank - 1)` is the part below a rank, and `tally & -rank` is the rest.

import { KING } from "../cards";

export const EVERY_RANK: u64 = 0x1111111111111111;
export const KINGS: u64 = (<u64>1) << (4 * KING);
export const ABOVE_KINGS: u64 = KINGS << 4;

export function rankSet(rank: i32): u64 {
  return (<u64>1) << (4 * rank);
}

/** The number of the lowest rank that a tally counts. */
export function rankNumber(tally: u64): i32 {
  return <i32>ctz(tally) >> 2;
}

export function withoutLowest(tally: u64): u64 {
  return tally - rankSet(rankNumber(tally));
}

export function isOneRank(ranks: u64): bool {
  return (ranks & (ranks - 1)) === 0;
}

export function lowestRank(ranks: u64): u64 {
  return ranks & -ranks;
}

export function highestRank(ranks: u64): u64 {
  return (<u64>1) << (63 - clz(ranks));
}

/** The ranks that a tally counts above 0. Its counts are from -7 to 8, so it may be the difference of two. */
export function ranksIn(tally: u64): u64 {
  return ((tally + 7 * EVERY_RANK) >> 3) & EVERY_RANK;
}

/** The same for counts from 0 to 15. */
export function ranksInLarge(tally: u64): u64 {
  const halves = tally | (tally >> 2);
  return (halves | (halves >> 1)) & EVERY_RANK;
}

export function ranksWithAtLeast(tally: u64, least: u64): u64 {
  return ranksIn(tally - (least - 1) * EVERY_RANK);
}

/** By how much each count of a tally passes that of another. */
export function excess(tally: u64, other: u64): u64 {
  const larger = 15 * ranksIn(tally - other);
  return (tally & larger) - (other & larger);
}

/** Each rank counts itself and all below it. No such sum may pass 15. */
export function runningTotals(tally: u64): u64 {
  return tally * EVERY_RANK;
}

export function total(tally: u64): i32 {
  return <i32>(runningTotals(tally) >> 60);
}

// An outline is the tally of the piles' bases. With the cards drawn it gives the tops too, but not which base lies
// under which top. ../layout/zones.ts explains zones; here they are worked out on tallies.

import { pileCount } from "../rule-set";
import { cardsAfter } from "./schedule";
import { ABOVE_KINGS, EVERY_RANK, highestRank, lowestRank, ranksIn, ranksInLarge, total } from "./tally";

const ALL: u64 = EVERY_RANK;
/** For each number of empty piles e, a set of the lowest 2^e ranks. */
const SPANS: usize = memory.data<u64>([
  0x1,
  0x11,
  0x1111,
  0x11111111,
  ALL,
  ALL,
  ALL,
  ALL,
  ALL,
  ALL,
  ALL,
  ALL,
  ALL,
  ALL,
  ALL,
  ALL,
]);

export function emptiesOf(outline: u64): i32 {
  return pileCount - total(outline);
}

/** The tally of the cards that lie on another. */
export function restingCards(draws: i32, outline: u64): u64 {
  return cardsAfter(draws) - outline;
}

/** The tally of the top cards. */
export function topsOf(draws: i32, outline: u64): u64 {
  return cardsAfter(draws) - (restingCards(draws, outline) << 4);
}

/** The ranks that can be uncovered: those less than 2^e above a top. */
export function inReach(tops: u64, empties: i32): u64 {
  return ranksInLarge(tops * load<u64>(SPANS + 8 * empties));
}

/** The lowest top of each zone. */
export function startsOf(tops: u64, empties: i32): u64 {
  return ranksIn(tops) & ~(inReach(tops, empties) << 4);
}

export function startsOfOutline(draws: i32, outline: u64): u64 {
  return startsOf(topsOf(draws, outline), emptiesOf(outline));
}

/** The start of the zone at or below a rank. */
export function startAt(starts: u64, rank: u64): u64 {
  return highestRank(starts & (2 * rank - 1));
}

/** The start of the next zone above a rank, or ABOVE_KINGS. */
export function startAbove(starts: u64, rank: u64): u64 {
  return lowestRank((starts | ABOVE_KINGS) & (-2 * rank));
}

/** The ranks of the bases that can join another pile: they can be uncovered, and the next rank is on top somewhere. */
export function joinableRanks(outline: u64, tops: u64, empties: i32): u64 {
  return ranksIn(outline) & (ranksIn(tops) >> 4) & inReach(tops, empties);
}

/**
 * The base that a drawn card adds, or 0 if it builds. One placement stands for them all, since a pile move leads from
 * it to each of the others.
 */
export function baseOpenedBy(card: u64, tops: u64): u64 {
  return card & ~(ranksIn(tops) >> 4);
}

/** The tops once a card is down. */
export function topsWith(card: u64, tops: u64): u64 {
  return tops + card - ((card << 4) & ranksIn(tops));
}

/** The tops at which a draw cuts their zone, given the starts of the zones before and after it. */
export function cutsBetween(tops: u64, before: u64, after: u64): u64 {
  const ranks = ranksIn(tops);
  // A zone that starts at the drawn card is cut off at the next top, to which the sum carries it.
  return (after | ((after & ~ranks) + ~(15 * ranks))) & ranks & ~before;
}

/** The tops at which a card cuts their zone; none if it does not fit. */
export function cutsBy(card: u64, tops: u64, empties: i32): u64 {
  const emptiesAfter = empties - <i32>(baseOpenedBy(card, tops) !== 0);
  if (emptiesAfter < 0) return 0;
  return cutsBetween(tops, startsOf(tops, empties), startsOf(topsWith(card, tops), emptiesAfter));
}

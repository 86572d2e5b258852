// Cards are best on the kings.
//
// Take two layouts of the same cards, A and B. Say that each pile of A that is not on a king has a partner in B, with
// the same base and at least as many cards. Then A wins if B does, for it can shadow B and keep it so:
//
// - B moves a card between piles. A need not move, unless the card leaves a partner as long as A's own pile. Then A takes
//   up its card too, and puts it down as follows.
// - B puts a card down. If that is on an empty pile, or on a partner as long as A's own pile, A does the same. Otherwise
//   A has that top on a king's pile or on one that is shorter than its partner, and builds there. Or else it lacks
//   that top, because B has a pile to itself with the card's rank as base: A starts a partner for it, and has the room.
//
// So it never helps to part a pile on a king, nor to give a king a higher top than another base that could take it.

import { SUIT_COUNT } from "../cards";
import { EVERY_RANK, highestRank, KINGS, ranksWithAtLeast } from "./tally";

/**
 * The ranks at which it can help to part some piles, given the tally of their cards that lie on another: those at which
 * such a card is off the kings, however many the kings take.
 */
export function ranksOffKings(resting: u64): u64 {
  let ranks: u64 = 0;
  // The nth pile on a king takes a card of each rank from the queens down, until a rank has fewer than n.
  for (let nth: u64 = 1; nth <= <u64>SUIT_COUNT; nth++) {
    const enough = ranksWithAtLeast(resting, nth);
    ranks |= enough & (highestRank(~enough & EVERY_RANK & (KINGS - 1)) - 1);
  }
  return ranks;
}

/** Those of some bases that it can help to put under a low top. */
export function kingsFirst(bases: u64): u64 {
  return bases >= KINGS ? KINGS : bases;
}

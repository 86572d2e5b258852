// A layout is a vector of the piles from left to right: each is 16 × its base rank + its top rank, or 0 for a space.
// A carry is the move of a run onto the top card of another pile: its pile << 4 | the pile that it goes to.

import { laneAt, lanesEqualTo, withLane } from "../../lanes";
import { baseRank, pileCount, topRank } from "../../table";

export const NO_CARRY: i32 = -1;
/** Room for a carry between every two piles. */
export const CARRY_LIST_BYTES: i32 = 112;

/** Fills the lanes past the last pile. Nothing fits on it. */
const NO_PILE: i8 = -1;
/** For each top rank, a u16 with a bit for every higher top rank that a run ending in it can be carried onto. */
const REACH: usize = memory.data(32, 16);

export function tableLayout(): v128 {
  let layout = i8x16.splat(NO_PILE);
  for (let pile = 0; pile < pileCount; pile++) layout = withLane(layout, pile, (baseRank(pile) << 4) | topRank(pile));
  return layout;
}

export function countSpaces(layout: v128): i32 {
  return popcnt(lanesEqualTo(layout, 0));
}

/** A bit for each pile that has cards. */
export function filledPiles(layout: v128): i32 {
  return ((1 << pileCount) - 1) & ~lanesEqualTo(layout, 0);
}

/** A bit for each pile that a card of this rank builds on. */
export function buildsOn(layout: v128, rank: i32): i32 {
  return lanesEqualTo(v128.and(layout, i8x16.splat(15)), rank + 1);
}

/** The leftmost pile that a card builds on, else the leftmost space, else -1. */
export function pileFor(layout: v128, rank: i32): i32 {
  const builds = buildsOn(layout, rank);
  const piles = builds !== 0 ? builds : lanesEqualTo(layout, 0);
  return piles !== 0 ? ctz(piles) : -1;
}

/** The layout with one more card, which fits, on its `pileFor`. */
export function withCard(layout: v128, rank: i32): v128 {
  const index = pileFor(layout, rank);
  const pile = laneAt(layout, index);
  return withLane(layout, index, pile === 0 ? 17 * rank : pile - 1);
}

/** The two piles exchange their top ranks; or, if the run was its whole pile, that pile becomes a space. */
export function afterCarry(layout: v128, carry: i32): v128 {
  const source = laneAt(layout, carry >> 4);
  const target = laneAt(layout, carry & 15);
  const rise = (target & 15) - (source & 15);
  const left = (target & 15) > source >> 4 ? 0 : source + rise;
  return withLane(withLane(layout, carry >> 4, left), carry & 15, target - rise);
}

/** With e spaces, a run reaches as far as there are top ranks no more than 2^e apart. */
function findReach(layout: v128): void {
  let tops = 0;
  for (let piles = filledPiles(layout); piles !== 0; piles &= piles - 1) tops |= 1 << (laneAt(layout, ctz(piles)) & 15);
  const longestRun = 1 << countSpaces(layout);
  let above = 0;
  let reach = 0;
  while (tops !== 0) {
    const rank = 31 - clz(tops);
    reach = above !== 0 && above - rank <= longestRun ? reach | (1 << above) : 0;
    store<u16>(REACH + 2 * rank, reach);
    tops ^= 1 << rank;
    above = rank;
  }
}

function reachOf(pile: i32): i32 {
  return load<u16>(REACH + 2 * (pile & 15));
}

/** The leftmost pile that can be carried whole onto another, which frees a space. */
export function firstJoin(layout: v128): i32 {
  findReach(layout);
  for (let piles = filledPiles(layout); piles !== 0; piles &= piles - 1) {
    const pile = laneAt(layout, ctz(piles));
    if ((reachOf(pile) >> ((pile >> 4) + 1)) & 1) return (ctz(piles) << 4) | pileFor(layout, pile >> 4);
  }
  return NO_CARRY;
}

/** Writes as bytes, and counts, the carries that leave some of their pile behind and make a difference. */
export function listExchanges(layout: v128, list: usize): i32 {
  findReach(layout);
  let distinct = 0;
  for (let piles = filledPiles(layout); piles !== 0; piles &= piles - 1) {
    distinct |= 1 << ctz(lanesEqualTo(layout, laneAt(layout, ctz(piles))));
  }
  let count = 0;
  for (let sources = distinct; sources !== 0; sources &= sources - 1) {
    const source = laneAt(layout, ctz(sources));
    const tops = reachOf(source) & ((2 << (source >> 4)) - 1);
    for (let targets = tops === 0 ? 0 : distinct; targets !== 0; targets &= targets - 1) {
      const target = laneAt(layout, ctz(targets));
      if (((tops >> (target & 15)) & 1) === 0 || target >> 4 === source >> 4) continue;
      store<u8>(list + count++, (ctz(sources) << 4) | ctz(targets));
    }
  }
  return count;
}

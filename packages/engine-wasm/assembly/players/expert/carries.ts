// The expert carries runs only onto other piles' top cards. A carry is the run's pile << 4 | the pile that it goes to.

import { laneOf, lastSetBit } from "../../lanes";
import { afterCarry, baseLanes, baseOf, countSpaces, pileFor, topLanes, topOf } from "../../layout/runs";
import { joinablePile, topRanksOf, zoneStarts } from "../../layout/zones";

export const NO_CARRY: i32 = -1;
/** Room for a carry between every two piles. */
export const MOST_CARRIES: i32 = 112;

export function makeCarry(from: i32, to: i32): i32 {
  return (from << 4) | to;
}

export function fromOf(carry: i32): i32 {
  return carry >> 4;
}

export function toOf(carry: i32): i32 {
  return carry & 15;
}

export function carried(layout: v128, carry: i32): v128 {
  return afterCarry(layout, fromOf(carry), topOf(laneOf(layout, toOf(carry))) - 1, toOf(carry));
}

export function zoneStartsOf(layout: v128): i32 {
  return zoneStarts(topRanksOf(layout), countSpaces(layout));
}

/** The carry that frees a space, if there is one. */
export function firstJoin(layout: v128): i32 {
  const pile = joinablePile(layout);
  return pile < 0 ? NO_CARRY : makeCarry(pile, pileFor(layout, baseOf(laneOf(layout, pile))));
}

/** Writes as bytes, and counts, the carries that leave some of their pile behind and make a difference. */
export function listExchanges(layout: v128, starts: i32, list: usize): i32 {
  const tops = topLanes(layout);
  const bases = baseLanes(layout);
  const zones = i8x16.swizzle(lastSetBit(starts), tops);
  let count = 0;
  for (let sources = i8x16.bitmask(i8x16.gt_s(bases, tops)); sources !== 0; sources &= sources - 1) {
    const from = i8x16.splat(<i8>ctz(sources));
    const base = i8x16.swizzle(bases, from);
    const inReach = v128.and(i8x16.gt_s(tops, i8x16.swizzle(tops, from)), i8x16.eq(zones, i8x16.swizzle(zones, from)));
    const barred = v128.or(i8x16.gt_s(tops, base), i8x16.eq(bases, base));
    for (let targets = i8x16.bitmask(v128.andnot(inReach, barred)); targets !== 0; targets &= targets - 1)
      store<u8>(list + count++, makeCarry(ctz(sources), ctz(targets)));
  }
  return count;
}

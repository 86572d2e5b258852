// Piles without suits. A pile is a run: its top rank << 4 | its base rank. A layout is a vector with a run in the lane
// of each pile. An empty pile is 0, as are the lanes past the last pile. A set of piles has a bit for each.

import { laneOf, lanesEqualTo, unit, withLane } from "../lanes";
import { pileCount } from "../rule-set";

export const EMPTY: i32 = 0;

export function makeRun(top: i32, base: i32): i32 {
  return (top << 4) | base;
}

export function topOf(run: i32): i32 {
  return run >> 4;
}

export function baseOf(run: i32): i32 {
  return run & 15;
}

export function topLanes(layout: v128): v128 {
  return i8x16.shr_u(layout, 4);
}

export function baseLanes(layout: v128): v128 {
  return v128.and(layout, i8x16.splat(15));
}

export function filledPiles(layout: v128): i32 {
  return lanesEqualTo(layout, EMPTY) ^ 0xffff;
}

export function spacesOf(layout: v128): i32 {
  return lanesEqualTo(layout, EMPTY) & ((1 << pileCount) - 1);
}

export function countSpaces(layout: v128): i32 {
  return popcnt(spacesOf(layout));
}

/** BUILD: the piles that a card of this rank builds on. */
export function hostsOf(layout: v128, rank: i32): i32 {
  return lanesEqualTo(topLanes(layout), rank + 1);
}

/** BUILD and SPACE: the piles that take a card of this rank. */
export function targetsOf(layout: v128, rank: i32): i32 {
  return hostsOf(layout, rank) | spacesOf(layout);
}

/** The leftmost pile that a card builds on, or else the leftmost space. The card has to fit. */
export function pileFor(layout: v128, rank: i32): i32 {
  const hosts = hostsOf(layout, rank);
  return ctz(hosts !== 0 ? hosts : lanesEqualTo(layout, EMPTY));
}

/** The layout with one more card, on its `pileFor`. */
export function place(layout: v128, rank: i32): v128 {
  const hosts = hostsOf(layout, rank);
  if (hosts === 0) return withLane(layout, ctz(lanesEqualTo(layout, EMPTY)), makeRun(rank, rank));
  return i8x16.sub(layout, i8x16.shl(unit(ctz(hosts)), 4));
}

/** A pile once the cards from `head` down to `top` are put on it. */
export function runWith(run: i32, head: i32, top: i32): i32 {
  return makeRun(top, run === EMPTY ? head : baseOf(run));
}

/** A pile once its cards of rank `head` and lower are taken off. */
export function runWithout(run: i32, head: i32): i32 {
  return head === baseOf(run) ? EMPTY : makeRun(head + 1, baseOf(run));
}

/** The layout once the cards of rank `head` and lower have gone from one pile to another. */
export function afterCarry(layout: v128, from: i32, head: i32, to: i32): v128 {
  const source = laneOf(layout, from);
  const target = runWith(laneOf(layout, to), head, topOf(source));
  return withLane(withLane(layout, from, runWithout(source, head)), to, target);
}

// The order of the piles does not count, so this solver keeps its layouts sorted, highest run first.

import { KING, SUIT_COUNT } from "../cards";
import { laneAt, lanesEqualTo, shiftDown, shiftUp, sumOfLanes } from "../lanes";
import { baseLanes, baseOf, countSpaces, filledPiles, hostsOf, makeRun, topLanes, topOf } from "../layout/runs";
import { pileMoves } from "../rule-set";

export function isSameLayout(one: v128, other: v128): bool {
  return !v128.any_true(v128.xor(one, other));
}

export function cardsIn(layout: v128): i32 {
  return popcnt(filledPiles(layout)) + sumOfLanes(i8x16.sub(baseLanes(layout), topLanes(layout)));
}

export function kingsToCome(layout: v128): i32 {
  return SUIT_COUNT - popcnt(lanesEqualTo(baseLanes(layout), KING));
}

/** A bit for each pile whose top is of this rank or higher. */
export function pilesFrom(layout: v128, rank: i32): i32 {
  return i8x16.bitmask(i8x16.ge_u(layout, i8x16.splat(<i8>makeRun(rank, 0))));
}

/** A bit for each pile in which a card of this rank lies on another. */
export function pilesAcross(layout: v128, rank: i32): i32 {
  return i8x16.bitmask(i8x16.gt_s(baseLanes(layout), i8x16.splat(<i8>rank))) & ~pilesFrom(layout, rank + 1);
}

function withRun(layout: v128, run: i32): v128 {
  const previous = i8x16.replace_lane(shiftUp(layout), 0, -1);
  return i8x16.max_u(layout, i8x16.min_u(previous, i8x16.splat(<i8>run)));
}

function withoutRun(layout: v128, run: i32): v128 {
  return v128.bitselect(shiftDown(layout), layout, i8x16.le_u(layout, i8x16.splat(<i8>run)));
}

/** Of the runs that a card builds on, the one with the highest base; or EMPTY. */
function hostRun(layout: v128, rank: i32): i32 {
  return laneAt(layout, ctz(hostsOf(layout, rank)));
}

/** Adds a card that fits: to its `hostRun`, or else to a space. */
export function put(layout: v128, rank: i32): v128 {
  const host = hostRun(layout, rank);
  return withRun(withoutRun(layout, host), makeRun(rank, max(rank, baseOf(host))));
}

export function putOnSpace(layout: v128, rank: i32): v128 {
  return withRun(layout, makeRun(rank, rank));
}

/** Moves a whole pile to the `hostRun` of its base. */
export function join(layout: v128, pile: i32): v128 {
  const run = laneAt(layout, pile);
  const host = hostRun(layout, baseOf(run));
  return withRun(withoutRun(withoutRun(layout, run), host), makeRun(topOf(run), baseOf(host)));
}

/** Moves a pile's cards of this rank and lower to a space. */
export function part(layout: v128, pile: i32, rank: i32): v128 {
  const run = laneAt(layout, pile);
  return withRun(withRun(withoutRun(layout, run), makeRun(rank + 1, baseOf(run))), makeRun(topOf(run), rank));
}

/**
 * Whether a card of this rank fits nowhere once the spaces are filled with top cards, so that it would be held. Cards
 * of its own rank stay, since it would build on what they cover.
 */
export function canRefuse(layout: v128, rank: i32): bool {
  if (hostsOf(layout, rank) !== 0) return false;
  const tops = topLanes(layout);
  const toSpare = i8x16.min_u(i8x16.sub(baseLanes(layout), tops), i8x16.sub(i8x16.splat(<i8>rank), tops));
  return countSpaces(layout) <= (pileMoves ? sumOfLanes(toSpare) : 0);
}

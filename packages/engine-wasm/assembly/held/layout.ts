// A pile is a run: its top rank << 4 | its base rank. A layout is a vector of runs, highest first, and then zeros.

import { KING } from "../cards";

export const EMPTY: i32 = 0;
const KINGS: i32 = 4;

export function topOf(run: i32): i32 {
  return run >> 4;
}

export function baseOf(run: i32): i32 {
  return run & 15;
}

export function makeRun(top: i32, base: i32): i32 {
  return (top << 4) | base;
}

export function topsOf(layout: v128): v128 {
  return i8x16.shr_u(layout, 4);
}

export function basesOf(layout: v128): v128 {
  return v128.and(layout, i8x16.splat(15));
}

/** A bit for each lane that holds this value. */
export function lanesWith(vector: v128, value: i32): i32 {
  return i8x16.bitmask(i8x16.eq(vector, i8x16.splat(<i8>value)));
}

export function laneAt(vector: v128, lane: i32): i32 {
  return i8x16.extract_lane_u(i8x16.swizzle(vector, i8x16.splat(<i8>lane)), 0);
}

export function sumOfLanes(vector: v128): i32 {
  const quarters = i32x4.extadd_pairwise_i16x8_u(i16x8.extadd_pairwise_i8x16_u(vector));
  const halves = i32x4.add(quarters, i32x4.shuffle(quarters, quarters, 2, 3, 0, 1));
  return i32x4.extract_lane(halves, 0) + i32x4.extract_lane(halves, 1);
}

/** Each lane takes the value of the next, and the last takes 0. */
export function nextLanes(vector: v128): v128 {
  return i8x16.shuffle(vector, i8x16.splat(0), 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16);
}

export function pilesInUse(layout: v128): i32 {
  return ctz(lanesWith(layout, EMPTY));
}

export function kingsToCome(layout: v128): i32 {
  return KINGS - popcnt(lanesWith(basesOf(layout), KING));
}

/** A bit for one pile of each kind: equal piles have equal moves. */
export function distinctPiles(layout: v128): i32 {
  return i8x16.bitmask(i8x16.ne(layout, nextLanes(layout)));
}

export function withRun(layout: v128, run: i32): v128 {
  const previous = i8x16.shuffle(
    i8x16.splat(-1),
    layout,
    15,
    16,
    17,
    18,
    19,
    20,
    21,
    22,
    23,
    24,
    25,
    26,
    27,
    28,
    29,
    30,
  );
  return i8x16.max_u(layout, i8x16.min_u(previous, i8x16.splat(<i8>run)));
}

function withoutRun(layout: v128, run: i32): v128 {
  return v128.bitselect(nextLanes(layout), layout, i8x16.le_u(layout, i8x16.splat(<i8>run)));
}

/** Adds a card to `target`, which may be EMPTY. */
export function put(layout: v128, rank: i32, target: i32): v128 {
  return withRun(withoutRun(layout, target), makeRun(rank, target === EMPTY ? rank : baseOf(target)));
}

/** Takes away the top card of `source`. */
export function lift(layout: v128, source: i32): v128 {
  const isLone = topOf(source) === baseOf(source);
  return withRun(withoutRun(layout, source), isLone ? EMPTY : makeRun(topOf(source) + 1, baseOf(source)));
}

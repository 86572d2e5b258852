// A layout is a vector of runs, highest first, and then zeros.

import { KING } from "../cards";
import { lanesEqualTo, shiftDown } from "../lanes";
import { baseLanes, baseOf, makeRun, topOf } from "../runs";

export const EMPTY: i32 = 0;
const KINGS: i32 = 4;

export function pilesInUse(layout: v128): i32 {
  return ctz(lanesEqualTo(layout, EMPTY));
}

export function kingsToCome(layout: v128): i32 {
  return KINGS - popcnt(lanesEqualTo(baseLanes(layout), KING));
}

/** A bit for one pile of each kind: equal piles have equal moves. */
export function distinctPiles(layout: v128): i32 {
  return i8x16.bitmask(i8x16.ne(layout, shiftDown(layout)));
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
  return v128.bitselect(shiftDown(layout), layout, i8x16.le_u(layout, i8x16.splat(<i8>run)));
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

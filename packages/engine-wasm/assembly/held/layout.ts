// The order of the piles does not count, so this search keeps its layouts sorted, highest run first.

import { KING, SUIT_COUNT } from "../cards";
import { lanesEqualTo, shiftDown, shiftUp } from "../lanes";
import { baseLanes, EMPTY, runWith, runWithout, topOf } from "../layout/runs";

export function pilesInUse(layout: v128): i32 {
  return ctz(lanesEqualTo(layout, EMPTY));
}

export function kingsToCome(layout: v128): i32 {
  return SUIT_COUNT - popcnt(lanesEqualTo(baseLanes(layout), KING));
}

/** A bit for one pile of each kind: equal piles have equal moves. */
export function distinctPiles(layout: v128): i32 {
  return i8x16.bitmask(i8x16.ne(layout, shiftDown(layout)));
}

export function withRun(layout: v128, run: i32): v128 {
  const previous = i8x16.replace_lane(shiftUp(layout), 0, -1);
  return i8x16.max_u(layout, i8x16.min_u(previous, i8x16.splat(<i8>run)));
}

function withoutRun(layout: v128, run: i32): v128 {
  return v128.bitselect(shiftDown(layout), layout, i8x16.le_u(layout, i8x16.splat(<i8>run)));
}

/** Adds a card to `target`, which may be EMPTY. */
export function put(layout: v128, rank: i32, target: i32): v128 {
  return withRun(withoutRun(layout, target), runWith(target, rank, rank));
}

/** Takes away the top card of `source`. */
export function lift(layout: v128, source: i32): v128 {
  return withRun(withoutRun(layout, source), runWithout(source, topOf(source)));
}

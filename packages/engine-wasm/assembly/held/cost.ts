// How bad a state looks to a beam. It changes the speed of the solver, never a verdict. The weights were fitted by
// trial, for the fewest states: a waste's with nine piles on deals above 10,000,000, and a hand's with five piles.

import { KING } from "../cards";
import { sumOfLanes } from "../lanes";
import { baseLanes, countSpaces, topLanes } from "../layout/runs";
import { kingsToCome } from "./layout";

/** For each pile that is not on a king, and so may have to move: by the cards on its base, and by that base's rank. */
const BY_BUILDS: usize = memory.data<u8>([0, 8, 19, 31, 40, 44, 54, 60, 68, 76, 84, 92, 0, 0, 0, 0], 16);
const BY_BASE: usize = memory.data<u8>([0, 13, 13, 13, 6, 6, 6, 5, 5, 5, 2, 2, 2, 0, 0, 0], 16);
const BY_SPACES: usize = memory.data<u8>([67, 25, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], 16);
const BY_KINGS_TO_COME: usize = memory.data<u8>([0, 4, 4, 9, 27], 16);
/** For each card of the waste: by its rank, and by how far that is above the rank under it, from -2 to 2. */
const BY_HELD_RANK: usize = memory.data<u8>([0, 3, 7, 7, 13, 13, 13, 11, 11, 11, 4, 4, 7, 1], 16);
const BY_RISE: usize = memory.data<u8>([7, 6, 17, 2, 5], 16);
const KING_TO_COME_WITH_HAND: i32 = 24;

/** A card in the hand is in nothing's way, so it costs nothing, and a later draw is a little better. */
export function costWithHand(layout: v128, draws: i32): i32 {
  return costOfPiles(layout) + KING_TO_COME_WITH_HAND * kingsToCome(layout) - draws;
}

/** `holdings` sums `costOfHolding`. A waste weighs more as the draws that are left to clear it run out. */
export function costWithWaste(layout: v128, holdings: i32, draws: i32): i32 {
  const spaces = <i32>load<u8>(BY_SPACES + countSpaces(layout));
  const kings = <i32>load<u8>(BY_KINGS_TO_COME + kingsToCome(layout));
  return costOfPiles(layout) + spaces + kings + ((holdings * draws) >> 5);
}

export function costOfHolding(rank: i32, rankBelow: i32): i32 {
  return <i32>load<u8>(BY_HELD_RANK + rank) + <i32>load<u8>(BY_RISE + 2 + max(-2, min(2, rank - rankBelow)));
}

function costOfPiles(layout: v128): i32 {
  const bases = baseLanes(layout);
  const byBuilds = i8x16.swizzle(v128.load(BY_BUILDS), i8x16.sub(bases, topLanes(layout)));
  const byPile = i8x16.add(byBuilds, i8x16.swizzle(v128.load(BY_BASE), bases));
  return sumOfLanes(v128.andnot(byPile, i8x16.eq(bases, i8x16.splat(<i8>KING))));
}

// How bad a state looks to a beam. It changes the speed of the solver, never a verdict, and the speed changes little
// with these round numbers.

import { KING } from "../cards";
import { sumOfLanes } from "../lanes";
import { baseLanes, countSpaces, topLanes } from "../layout/runs";
import { kingsToCome } from "./layout";
import { linksOf, linksOffKings, spacesOn } from "./levels";

/** A card in the hand is in nothing's way, so it costs nothing, and a later draw is a little better. */
export function costWithHand(layout: v128, draws: i32): i32 {
  const bases = baseLanes(layout);
  const built = sumOfLanes(v128.andnot(i8x16.sub(bases, topLanes(layout)), i8x16.eq(bases, i8x16.splat(<i8>KING))));
  return 9 * built - 6 * countSpaces(layout) + 30 * kingsToCome(layout) - draws;
}

/**
 * Cards that rest off the kings may have to move, and that takes spaces. `holdings` sums `costOfHolding`, which weighs
 * more as the draws that are left to clear the waste run out.
 */
export function costWithWaste(levels: v128, holdings: i32, draws: i32): i32 {
  const spaces = spacesOn(levels);
  const piles = 3 * (<i32>popcnt(linksOffKings(linksOf(levels))) - spaces);
  return piles + 50 * <i32>(spaces === 0) + 18 * <i32>(spaces === 1) + ((holdings * draws) >> 5);
}

/** A card costs little if the one under it in the waste builds on it. */
export function costOfHolding(rank: i32, rankBelow: i32): i32 {
  return rank === rankBelow + 1 ? 3 : 12;
}

// The order in which states are tried. It changes the speed of the search, never its outcome.

import { KING } from "../cards";
import { sumOfLanes } from "../lanes";
import { baseLanes, topLanes } from "../layout/runs";
import { Unplayable, unplayable } from "../rule-set";
import { putOff } from "./frontier";
import { kingsToCome, pilesInUse } from "./layout";
import { State } from "./states";

const KING_TO_COME_COST: i32 = 3;
const WASTE_CARD_COST: i32 = 2;

/**
 * A state's stage counts the moves that cannot be undone. Its cost is its distance from four piles on kings; a card
 * in the waste adds to that, but one in the hand does not, since it is in nothing's way.
 */
export function schedule(state: State): void {
  const layout = state.layout;
  const piles = pilesInUse(layout);
  const builds = i8x16.sub(baseLanes(layout), topLanes(layout));
  const placed = piles + sumOfLanes(builds);
  const draws = <i32>state.draws;
  // The cost of taking a pile apart jumps where that takes another empty pile.
  const toTakeApart = i8x16.swizzle(i8x16(0, 1, 2, 4, 5, 6, 7, 9, 10, 11, 12, 13, 14, 0, 0, 0), builds);
  const onKing = i8x16.eq(baseLanes(layout), i8x16.splat(<i8>KING));
  const tableauCost = piles + sumOfLanes(v128.andnot(toTakeApart, onKing)) + KING_TO_COME_COST * kingsToCome(layout);
  const wasteCost = unplayable === Unplayable.Waste ? WASTE_CARD_COST * (draws - placed) : 0;
  putOff(state, draws + placed, tableauCost + wasteCost);
}

// A way to play a hand that needs no search, and wins nearly every deal with nine piles.

import { spendState } from "../budget";
import { KING } from "../cards";
import { positiveLanes, unit } from "../lanes";
import { baseLanes, spacesOf, targetsOf, topLanes } from "../layout/runs";
import { ranksIn, topRanksOf } from "../layout/zones";
import { placeAndJoin } from "./classes";
import { canRefuse } from "./layout";
import { Action, noteStep } from "./line";
import { LAST_DRAW, rankAt } from "./stock";

/** Holds every card that it can, which keeps the spaces free, and plays the hand out just before the last draw. */
export function winsByHoarding(start: v128, startDraws: i32, startHand: v128): bool {
  let layout = start;
  let hand = startHand;
  for (let draws = startDraws; draws < LAST_DRAW; draws++) {
    if (!spendState()) return false;
    const rank = rankAt(draws);
    const isHeld = canRefuse(layout, rank);
    noteStep(layout, draws, isHeld ? Action.Hold : Action.Place, rank);
    if (isHeld) hand = i8x16.add(hand, unit(rank));
    else layout = placeAndJoin(layout, rank);
  }
  while (v128.any_true(hand)) {
    const rank = choiceFromHand(layout, hand);
    if (rank === 0 || !spendState()) return false;
    noteStep(layout, LAST_DRAW, Action.Play, rank);
    hand = i8x16.sub(hand, unit(rank));
    layout = placeAndJoin(layout, rank);
  }
  noteStep(layout, LAST_DRAW, Action.Place, rankAt(LAST_DRAW));
  return targetsOf(layout, rankAt(LAST_DRAW)) !== 0;
}

/** The rank to play next, or 0 if none fits. Kings' piles come first: they never move, and take in the others. */
function choiceFromHand(layout: v128, hand: v128): i32 {
  const held = positiveLanes(hand);
  const topsOnKings = v128.and(topLanes(layout), i8x16.eq(baseLanes(layout), i8x16.splat(<i8>KING)));
  const onSpace = spacesOf(layout) === 0 ? 0 : held;
  const best =
    held & (ranksIn(topsOnKings) >> 1) || onSpace & (1 << KING) || held & (topRanksOf(layout) >> 1) || onSpace;
  return 31 - clz(best | 1);
}

// A drawn card must take a space, but a held card only may. So the expert fills its spaces with top cards, which go
// back after the draw.

import { KING } from "../../cards";
import { laneAt, laneOf, positiveLanes, sumOfLanes, unit } from "../../lanes";
import { afterCarry, baseLanes, countSpaces, hostsOf, place, spacesOf, topLanes, topOf } from "../../layout/runs";
import { topRanksOf } from "../../layout/zones";
import { keptCards, keptValue } from "./held";
import { expect, layoutValue, SAFE } from "./network";
import { addStep, keepSteps, StepKind, stepCount } from "./plan";
import { HELD_RANKS, withoutOne } from "./supply";

const MOST_SPACES_FILLED: i32 = 4;
const FORCING_MARGIN: i32 = 50;
const STRANDING_COST: i32 = 200;
/** On a safe table, this stands for the forcing cost of any rank. */
const SAFE_FORCING_COST: i32 = 200;

const FORCING_COSTS: usize = memory.data(4 * (KING + 1), 16);
/** A bit for each rank whose forcing cost is worked out. */
let costedRanks: i32 = 0;

/** After `playHeldCards`, plans to fill every space, or none: one that is left takes any card. */
export function fillSpaces(start: v128, undrawn: v128): v128 {
  const spaces = countSpaces(start);
  // END: the last card has to be placed.
  if (spaces === 0 || spaces > MOST_SPACES_FILLED || sumOfLanes(undrawn) === 1) return start;
  costedRanks = 0;
  const planned = stepCount;
  let layout = start;
  while (spacesOf(layout) !== 0 && longPiles(layout) !== 0) {
    const from = cheapestPile(start, layout, undrawn);
    addStep(StepKind.Fill, from);
    layout = afterCarry(layout, from, topOf(laneOf(layout, from)), ctz(spacesOf(layout)));
  }
  const misfits = positiveLanes(undrawn) & ~(topRanksOf(layout) >> 1);
  if (spacesOf(layout) === 0 && misfits !== 0) return layout;
  keepSteps(planned);
  return start;
}

/** The piles of more than one card. */
function longPiles(layout: v128): i32 {
  return i8x16.bitmask(i8x16.gt_s(baseLanes(layout), topLanes(layout)));
}

/** The pile whose top card does least harm in a space; of equals the leftmost. */
function cheapestPile(start: v128, layout: v128, undrawn: v128): i32 {
  let cheapest = 0;
  for (let piles = longPiles(layout), lowest = i32.MAX_VALUE; piles !== 0 && lowest > 0; piles &= piles - 1) {
    const top = topOf(laneOf(layout, ctz(piles)));
    let cost = 0;
    // The card that is uncovered takes a drawn card, which would otherwise be held.
    if (hostsOf(layout, top) === 0 && laneAt(undrawn, top) > 0)
      cost += laneAt(undrawn, top) * forcingCost(start, undrawn, top);
    // A drawn card that builds only on the moved one keeps it from going back, unless another space comes free.
    if (countSpaces(start) === 1 && popcnt(hostsOf(layout, top - 1)) === 1)
      cost += laneAt(undrawn, top - 1) * STRANDING_COST;
    cheapest = select(ctz(piles), cheapest, cost < lowest);
    lowest = min(lowest, cost);
  }
  return cheapest;
}

/** The value that is lost if a card of this rank is drawn and must be placed, when it might have been held. */
function forcingCost(layout: v128, undrawn: v128, rank: i32): i32 {
  if (keptValue > SAFE) return SAFE_FORCING_COST;
  const known = FORCING_COSTS + 4 * rank;
  if ((costedRanks >> rank) & 1) return load<i32>(known);
  costedRanks |= 1 << rank;
  expect(withoutOne(undrawn, rank), keptCards);
  const ifPlaced = layoutValue(place(layout, rank));
  store<u8>(HELD_RANKS + sumOfLanes(keptCards), rank);
  expect(withoutOne(undrawn, rank), i8x16.add(keptCards, unit(rank)));
  store<i32>(known, max(0, layoutValue(layout) - ifPlaced + FORCING_MARGIN));
  return load<i32>(known);
}

// Which cards of a waste or a hand to play.

import { positiveLanes, sumOfLanes } from "../../lanes";
import { place, spacesOf } from "../../layout/runs";
import { topRanksOf } from "../../layout/zones";
import { Unplayable, unplayable } from "../../rule-set";
import { climb, climbedValue, join } from "./climb";
import { expect, layoutValue } from "./network";
import { addStep, keepSteps, StepKind, stepCount } from "./plan";
import { HELD_RANKS, heldCards, withoutOne } from "./supply";

const LEFT_OVER_COST: i32 = 1 << 16;

/** Plays the best held card for as long as one fits, and plans as far as the best table on the way. */
export function playHeldCards(start: v128, undrawn: v128): v128 {
  // END: a card that is still held at the last draw loses the game.
  const bonus = sumOfLanes(undrawn) === 1 ? LEFT_OVER_COST : 0;
  let held = heldCards(start, undrawn);
  let layout = start;
  let best = start;
  let bestSteps = 0;
  for (let played = 0, highest = i32.MIN_VALUE; ; played++) {
    expect(undrawn, held);
    layout = climb(join(layout));
    if (climbedValue + played * bonus > highest) {
      highest = climbedValue + played * bonus;
      best = layout;
      bestSteps = stepCount;
    }
    const ranks = playableRanks(layout, held);
    if (ranks === 0) break;
    const rank = popcnt(ranks) === 1 ? ctz(ranks) : bestRank(layout, ranks, undrawn, held);
    addStep(StepKind.PlayHeld, rank);
    layout = place(layout, rank);
    held = withoutOne(held, rank);
  }
  keepSteps(bestSteps);
  return best;
}

/** A bit for each rank. */
function playableRanks(layout: v128, held: v128): i32 {
  let ranks = positiveLanes(held);
  if (ranks !== 0 && unplayable === Unplayable.Waste) ranks = 1 << (<i32>load<u8>(HELD_RANKS + sumOfLanes(held) - 1));
  return spacesOf(layout) !== 0 ? ranks : ranks & (topRanksOf(layout) >> 1);
}

/** Of equals the lowest. Climbing after each would double the work and choose no better. */
function bestRank(layout: v128, ranks: i32, undrawn: v128, held: v128): i32 {
  const planned = stepCount;
  let best = 0;
  for (let left = ranks, highest = i32.MIN_VALUE; left !== 0; left &= left - 1) {
    expect(undrawn, withoutOne(held, ctz(left)));
    const value = layoutValue(join(place(layout, ctz(left))));
    keepSteps(planned);
    best = select(ctz(left), best, value > highest);
    highest = max(highest, value);
  }
  return best;
}

// Which cards of a waste or a hand to play.

import { positiveLanes, sumOfLanes } from "../../lanes";
import { place, spacesOf } from "../../layout/runs";
import { topRanksOf } from "../../layout/zones";
import { Unplayable, unplayable } from "../../rule-set";
import { climb, climbedValue, join } from "./climb";
import { expect, layoutValue, SAFE } from "./network";
import { addStep, keepSteps, StepKind, stepCount } from "./plan";
import { HELD_RANKS, heldCards, withoutOne } from "./supply";

// The held cards and the value of the table that `playHeldCards` last returned.
export let keptCards: v128 = i8x16.splat(0);
export let keptValue: i32 = 0;

/** Plays the best held card for as long as one fits, and plans as far as the best table on the way. */
export function playHeldCards(start: v128, undrawn: v128): v128 {
  const isLastDraw = sumOfLanes(undrawn) === 1;
  let held = heldCards;
  let layout = start;
  let best = start;
  let bestSteps = 0;
  for (keptValue = i32.MIN_VALUE; ; ) {
    expect(undrawn, held);
    layout = join(layout);
    let value = layoutValue(layout);
    // A hand has more to gain from an exchange after each card than a waste has.
    if (isLastDraw || (unplayable === Unplayable.Hand && value <= SAFE)) {
      layout = climb(layout, 1);
      value = climbedValue;
    }
    // END: a card that is still held at the last draw loses the game.
    if (isLastDraw || value > keptValue) {
      keptValue = value;
      keptCards = held;
      best = layout;
      bestSteps = stepCount;
    } else if (keptValue > SAFE) break;
    const ranks = playableRanks(layout, held);
    if (ranks === 0) break;
    const rank = popcnt(ranks) === 1 ? ctz(ranks) : bestRank(layout, ranks, undrawn, held);
    addStep(StepKind.PlayHeld, rank);
    layout = place(layout, rank);
    held = withoutOne(held, rank);
  }
  keepSteps(bestSteps);
  if (keptValue > SAFE) return best;
  expect(undrawn, keptCards);
  best = climb(best, 1);
  keptValue = climbedValue;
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

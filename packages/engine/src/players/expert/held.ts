// Which cards of a waste or a hand to play.

import { type Layout, pileFor, withRank } from "../../layout/layout.ts";
import { playableHeld } from "../../rule-sets.ts";
import { climb, join } from "./climb.ts";
import { Appraiser, SAFE } from "./network.ts";
import { type Plan, planFrom, withStep } from "./plan.ts";
import { afterHeldPlay, countUndrawn, type Supply } from "./supply.ts";

/** Plays the best held card for as long as one fits, and goes as far as the best table on the way. */
export function playHeldCards(start: Layout, startSupply: Supply): { plan: Plan; supply: Supply } {
  const isLastDraw = countUndrawn(startSupply) === 1;
  let plan = planFrom(start);
  let supply = startSupply;
  let best = { plan, supply, value: Number.NEGATIVE_INFINITY };
  for (;;) {
    const appraiser = new Appraiser(supply);
    plan = join(plan);
    let value = appraiser.value(plan.layout);
    // A hand has more to gain from an exchange after each card than a waste has.
    if (isLastDraw || (supply.rules.unplayable === "hand" && value <= SAFE))
      ({ plan, value } = climb(plan, appraiser, 1));
    // END: a card that is still held at the last draw loses the game.
    if (isLastDraw || value > best.value) best = { plan, supply, value };
    else if (best.value > SAFE) break;
    const rank = bestRank(plan.layout, supply);
    if (rank === undefined) break;
    plan = withStep(plan, { kind: "place", rank }, withRank(plan.layout, rank));
    supply = afterHeldPlay(supply, rank);
  }
  return best.value > SAFE ? best : { ...best, ...climb(best.plan, new Appraiser(best.supply), 1) };
}

/** Of equals the lowest. Climbing after each would double the work and choose no better. */
function bestRank(layout: Layout, supply: Supply): number | undefined {
  const ranks = [...new Set(playableHeld(supply.rules, supply.held))]
    .filter((rank) => pileFor(layout, rank) >= 0)
    .sort((a, b) => a - b);
  if (ranks.length <= 1) return ranks.at(0);
  const values = ranks.map((rank) =>
    new Appraiser(afterHeldPlay(supply, rank)).value(join(planFrom(withRank(layout, rank))).layout),
  );
  return ranks[values.indexOf(Math.max(...values))];
}

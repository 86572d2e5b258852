// Which cards of a waste or a hand to play.

import { type Layout, pileFor, withRank } from "../../layout/layout.ts";
import { playableHeld } from "../../rule-sets.ts";
import { climb, join } from "./climb.ts";
import { Appraiser } from "./network.ts";
import { type Plan, planFrom, withStep } from "./plan.ts";
import { afterHeldPlay, countUndrawn, type Supply } from "./supply.ts";

const LEFT_OVER_COST = 1 << 16;

/** Plays the best held card for as long as one fits, and goes as far as the best table on the way. */
export function playHeldCards(start: Layout, startSupply: Supply): { plan: Plan; supply: Supply } {
  // END: a card that is still held at the last draw loses the game.
  const leftOverCost = countUndrawn(startSupply) === 1 ? LEFT_OVER_COST : 0;
  let placed = planFrom(start);
  let supply = startSupply;
  let best = { plan: placed, supply, worth: Number.NEGATIVE_INFINITY };
  for (;;) {
    const { plan, value } = climb(join(placed), new Appraiser(supply));
    const worth = value - leftOverCost * supply.held.length;
    if (worth > best.worth) best = { plan, supply, worth };
    const rank = bestRank(plan.layout, supply);
    if (rank === undefined) return best;
    placed = withStep(plan, { kind: "place", rank }, withRank(plan.layout, rank));
    supply = afterHeldPlay(supply, rank);
  }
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

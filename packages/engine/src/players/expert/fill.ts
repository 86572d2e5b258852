// A drawn card must take a space, but a held card only may. So the expert fills its spaces with top cards, which go
// back after the draw.

import { afterShift, countMisfits, countSpaces, type Layout, withRank } from "../../layout/layout.ts";
import { baseOf, EMPTY, topOf } from "../../layout/run.ts";
import { hostRank } from "../../table.ts";
import { Appraiser, SAFE } from "./network.ts";
import { type Plan, withStep } from "./plan.ts";
import { afterDraw, countUndrawn, type Supply } from "./supply.ts";

const MOST_SPACES_FILLED = 4;
const FORCING_MARGIN = 50;
const STRANDING_COST = 200;
/** On a safe table, this stands for the forcing cost of any rank. */
const SAFE_FORCING_COST = 200;

/** Goes on to fill every space, or none: one that is left takes any card. */
export function fillSpaces(start: Plan, supply: Supply): Plan {
  const { undrawn } = supply;
  const spaces = countSpaces(start.layout);
  // END: the last card has to be placed.
  if (spaces === 0 || spaces > MOST_SPACES_FILLED || countUndrawn(supply) === 1) return start;
  const isSafe = new Appraiser(supply).value(start.layout) > SAFE;
  const forcingCosts: number[] = [];
  let plan = start;
  for (let filled = 0; filled < spaces; filled++) {
    const { layout } = plan;
    const from = cheapestPile(layout, (top) => costOfMoving(layout, top));
    if (from < 0) return start;
    plan = withStep(plan, { kind: "fill", from }, afterShift(layout, topOf(layout[from]), from, layout.indexOf(EMPTY)));
  }
  return countMisfits(plan.layout, undrawn) > 0 ? plan : start;

  function costOfMoving(layout: Layout, top: number): number {
    let cost = 0;
    // The card that is uncovered takes a drawn card, which would otherwise be held.
    if (countTops(layout, hostRank(top)) === 0 && undrawn[top] > 0) {
      forcingCosts[top] ??= isSafe ? SAFE_FORCING_COST : forcingCost(start.layout, supply, top);
      cost += undrawn[top] * forcingCosts[top];
    }
    // A drawn card that builds only on the moved one keeps it from going back, unless another space comes free.
    if (spaces === 1 && countTops(layout, top) === 1) cost += undrawn[top - 1] * STRANDING_COST;
    return cost;
  }
}

/** Of the piles of more than one card, that whose top card does least harm in a space; of equals the leftmost. Or -1. */
function cheapestPile(layout: Layout, costOf: (top: number) => number): number {
  let cheapest = -1;
  for (let index = 0, lowest = Number.POSITIVE_INFINITY; index < layout.length && lowest > 0; index++) {
    if (baseOf(layout[index]) === topOf(layout[index])) continue;
    const cost = costOf(topOf(layout[index]));
    if (cost < lowest) [cheapest, lowest] = [index, cost];
  }
  return cheapest;
}

function countTops(layout: Layout, rank: number): number {
  return layout.filter((pile) => topOf(pile) === rank).length;
}

/** The value that is lost if a card of this rank is drawn and must be placed, when it might have been held. */
function forcingCost(layout: Layout, supply: Supply, rank: number): number {
  const drawn = afterDraw(supply, rank);
  const ifPlaced = new Appraiser(drawn).value(withRank(layout, rank));
  const ifHeld = new Appraiser({ ...drawn, held: [...drawn.held, rank] }).value(layout);
  return Math.max(0, ifHeld - ifPlaced + FORCING_MARGIN);
}

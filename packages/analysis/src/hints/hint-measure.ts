import { rankOf, type View } from "@corner-suite/engine";
import { countByRank } from "@corner-suite/engine/cards";
import { baseOf, countMisfits, EMPTY, lengthOf } from "@corner-suite/engine/layout";
import type { Measure } from "./plan.ts";

// In ten-thousandths of the chance that the next card fits. Unlike the grading player's, these may change.
const CERTAIN_MISFIT = 10_000;
const PILE_COST = 200;
/** For each card above a pile's base, and each undrawn card that the base could go on: such a pile will have to move. */
const BURDEN_COST = 12;
/** Less than a pile, so that a space is not spent on a held card until the last draw calls for it. */
const HELD_CARD_COST = 100;
const STRANDED_CARD_COST = 100_000;
/** This keeps plans short: 25 more moves have to add a point to the odds, or do as much in other ways. */
const MOVE_COST = 4;

/** What a hint likes. Costs are multiplied by the size of the stock, which keeps them whole. */
export function hintMeasure(view: View): Measure {
  const unseen = countByRank(view.unseen.map(rankOf));
  const stock = Math.max(1, view.unseen.length);
  const heldCardCost = stock === 1 ? STRANDED_CARD_COST : HELD_CARD_COST;
  return {
    costOf({ layout, held }): number {
      let cost = held.length * heldCardCost;
      for (const run of layout) {
        if (run !== EMPTY) cost += PILE_COST + BURDEN_COST * (lengthOf(run) - 1) * unseen[baseOf(run) + 1];
      }
      return cost * stock + CERTAIN_MISFIT * countMisfits(layout, unseen);
    },
    moveCost: MOVE_COST * stock,
  };
}

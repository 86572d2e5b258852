// Makes exactly the moves of the reference's expert, whose files have the same names. See docs/internals/players.md.

import { HAND_WEIGHTS, STANDARD_WEIGHTS, WASTE_WEIGHTS } from "../../../build/weights";
import { NO_CARD } from "../../cards";
import { sortDescending } from "../../lanes";
import { placeCard } from "../../move-log";
import { Table } from "../../position";
import { heldCardsReturn, pileMoves, Unplayable, unplayable } from "../../rule-set";
import { isLastCardDown } from "../../rules";
import { greedyTurn } from "../greedy";
import { fillSpaces } from "./fill";
import { playHeldCards } from "./held";
import { arrange } from "./lookahead";
import { useWeights } from "./network";
import { followPlan, keepSteps, stepCount } from "./plan";
import { readSupply } from "./supply";

export function expertTurn(table: Table): void {
  if (!pileMoves) {
    greedyTurn(table);
    return;
  }
  if (table.drawn !== NO_CARD) placeCard(table, table.drawn);
  if (isLastCardDown(table)) return;
  keepSteps(0);
  const end = planTurn(table);
  if (stepCount > 0 && !hasSamePiles(end, table.layout)) followPlan(table, end);
}

/** Returns the layout that the plan leads to. */
function planTurn(table: Table): v128 {
  if (!heldCardsReturn()) {
    useWeights(STANDARD_WEIGHTS);
    return arrange(table);
  }
  useWeights(unplayable === Unplayable.Waste ? WASTE_WEIGHTS : HAND_WEIGHTS);
  const undrawn = readSupply(table);
  return fillSpaces(playHeldCards(table.layout, undrawn), undrawn);
}

function hasSamePiles(layout: v128, other: v128): bool {
  return !v128.any_true(v128.xor(sortDescending(layout), sortDescending(other)));
}

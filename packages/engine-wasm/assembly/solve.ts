// Picks the solver that is sound under the rules in force.

import { Outcome, spendState, startBudget } from "./budget";
import { NO_CARD } from "./cards";
import { solveWithHeldCards } from "./held/solve";
import { drawCard, placeCard } from "./move-log";
import { Position, Table } from "./position";
import { heldCardsReturn, pileMoves } from "./rule-set";
import { Status, statusOf } from "./rules";
import { solveWithPileMoves } from "./solver/solve";

/** Decides a position, and may change it. With `wantsMoves`, a win leaves its moves in the log. */
export function solvePosition(position: Position, budget: i32, wantsMoves: bool): Outcome {
  startBudget(budget);
  if (statusOf(position) !== Status.Playing) return outcomeOf(position);
  if (heldCardsReturn()) return solveWithHeldCards(position, wantsMoves);
  if (position.heldCount > 0) return Outcome.Lost;
  if (!pileMoves) return buildWheneverPossible(position);
  // One placement stands for them all, since a pile move leads from it to each of the others.
  if (position.drawn !== NO_CARD) placeCard(position, position.drawn);
  return statusOf(position) === Status.Won ? Outcome.Won : solveWithPileMoves(position, wantsMoves);
}

function outcomeOf(table: Table): Outcome {
  return statusOf(table) === Status.Won ? Outcome.Won : Outcome.Lost;
}

/** With no pile moves, building leaves an empty pile where the other choice leaves a top card, and that takes less. */
function buildWheneverPossible(position: Position): Outcome {
  while (statusOf(position) === Status.Playing && position.heldCount === 0) {
    if (position.drawn !== NO_CARD) placeCard(position, position.drawn);
    else if (spendState()) drawCard(position);
    else return Outcome.Unknown;
  }
  return outcomeOf(position);
}

// Picks the solver that is sound under the rules in force.

import { Outcome, spendState, startBudget } from "./budget";
import { NO_CARD } from "./cards";
import { solveWithHeldCards } from "./held/solve";
import { placeDrawnCard, playAndLog } from "./move-log";
import { DRAW, Status, status } from "./rules";
import { solveWithPileMoves } from "./solver/solve";
import { drawnCard, heldCount, pileMoves, Unplayable, unplayable } from "./table";

export function heldCardsReturn(): bool {
  return unplayable === Unplayable.Waste || unplayable === Unplayable.Hand;
}

/** Decides the table, and may change it. With `wantsMoves`, a win leaves its moves in the log. */
export function solveTable(budget: i32, wantsMoves: bool): Outcome {
  startBudget(budget);
  if (status() !== Status.Playing) return status() === Status.Won ? Outcome.Won : Outcome.Lost;
  if (heldCardsReturn()) return solveWithHeldCards(wantsMoves);
  if (heldCount() > 0) return Outcome.Lost;
  if (!pileMoves) return buildWheneverPossible();
  // One placement stands for them all, since a pile move leads from it to each of the others.
  if (drawnCard() !== NO_CARD) placeDrawnCard();
  return status() === Status.Won ? Outcome.Won : solveWithPileMoves(wantsMoves);
}

/** With no pile moves, building leaves an empty pile where the other choice leaves a top card, and that takes less. */
function buildWheneverPossible(): Outcome {
  while (status() === Status.Playing && heldCount() === 0) {
    if (drawnCard() !== NO_CARD) placeDrawnCard();
    else if (spendState()) playAndLog(DRAW);
    else return Outcome.Unknown;
  }
  return status() === Status.Won ? Outcome.Won : Outcome.Lost;
}

// The solver for the rules with pile moves where every card goes on the tableau at once. docs/internals/solver.md outlines it.

import { Outcome } from "../budget";
import { DECK_SIZE } from "../cards";
import { Position, Table } from "../position";
import { cardsOf, outlineOf, readCrossings } from "./layout";
import { searchLayout } from "./layout-search";
import { crossingsAt } from "./line";
import { clearMemo } from "./memo";
import { startsOfOutline } from "./outline";
import { searchTightDraws } from "./outline-search";
import { goal, readSchedule } from "./schedule";
import { playWinningLayouts } from "./travel";

/** Decides a position on which no drawn card waits. */
export function solveWithPileMoves(position: Position, wantsMoves: bool): Outcome {
  readSchedule(position, cardsOf(position.layout));
  const outcome = goal < DECK_SIZE ? Outcome.Lost : searchToGoal(position);
  if (outcome === Outcome.Won && wantsMoves) playWinningLayouts(position);
  return outcome;
}

/** Whether some play from the table reaches the schedule's goal. */
export function searchToGoal(table: Table): Outcome {
  clearMemo();
  const outcome = searchTightDraws(table.draws);
  if (outcome !== Outcome.Won) return outcome;
  const outline = outlineOf(table.layout);
  readCrossings(crossingsAt(table.draws), table.layout, startsOfOutline(table.draws, outline));
  return searchLayout(table.draws, outline, true);
}

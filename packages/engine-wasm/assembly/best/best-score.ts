// How far a lost game can get, under the rules where every card goes on the tableau at once.

import { Outcome, startBudget } from "../budget";
import { DECK_SIZE, NO_CARD, rankOf } from "../cards";
import { targetsOf } from "../layout/runs";
import { isAlreadyLost } from "../loss";
import { drawCard, placeCard, startLog } from "../move-log";
import { Position } from "../position";
import { pileMoves } from "../rule-set";
import { cardsOf } from "../solver/layout";
import { goal, readSchedule, setGoal } from "../solver/schedule";
import { searchToGoal } from "../solver/solve";
import { playWinningLayouts } from "../solver/travel";

/** A draw that no play survives. It is the first such draw unless the budget ran out. */
export let impassableDraw: i32 = 0;

/**
 * The most cards that any play can place in a lost position, which may change; 0 if the budget runs out. With
 * `wantsMoves`, that play is left in the log.
 */
export function findBestScore(position: Position, budget: i32, wantsMoves: bool): i32 {
  startBudget(budget);
  startLog(wantsMoves);
  impassableDraw = position.draws;
  if (isAlreadyLost(position)) return position.score();
  if (position.drawn !== NO_CARD) placeCard(position, position.drawn);
  if (!pileMoves) return buildUntilStuck(position);
  readSchedule(position, cardsOf(position.layout));
  for (impassableDraw = min(goal + 1, DECK_SIZE); impassableDraw > position.draws + 1; impassableDraw--) {
    setGoal(impassableDraw - 1);
    const outcome = searchToGoal(position);
    if (outcome === Outcome.Unknown) return 0;
    if (outcome === Outcome.Lost) continue;
    if (wantsMoves) playWinningLayouts(position);
    break;
  }
  return impassableDraw - 1;
}

/** Without pile moves no play gets further than building whenever possible, for the reason given in ../solve.ts. */
function buildUntilStuck(position: Position): i32 {
  while (targetsOf(position.layout, rankOf(position.stockCard(position.draws))) !== 0) {
    drawCard(position);
    placeCard(position, position.drawn);
  }
  impassableDraw = position.draws + 1;
  return position.draws;
}

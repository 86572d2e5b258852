// Where the proof of a loss starts. The latest start makes the shortest proof, which is nearly always the cheapest to check.

import { Outcome, startBudget } from "../budget";
import { NO_CARD } from "../cards";
import { isAlreadyLost } from "../loss";
import { Position } from "../position";
import { pileMoves } from "../rule-set";
import { cardsOf } from "../solver/layout";
import { probe } from "../solver/layout-search";
import { clearMemo } from "../solver/memo";
import { goal, readSchedule, setGoal } from "../solver/schedule";

/** The start of a proof that holds only for the position's own table. */
export const OWN_TABLE: i32 = -1;
/** The states that may go on shortening a proof. One that needs more is beyond a checker anyway. */
const PROOF_BUDGET: i32 = 4_000_000;

/** The most cards from all of whose layouts no play survives a draw that none from the position does. It may change. */
export function latestStart(position: Position, fatalDraw: i32): i32 {
  if (isAlreadyLost(position)) return OWN_TABLE;
  if (position.drawn !== NO_CARD) position.draws--;
  readSchedule(position, cardsOf(position.layout));
  // By the bound, no layout takes that card.
  if (goal < fatalDraw) return goal;
  setGoal(fatalDraw);
  clearMemo();
  startBudget(PROOF_BUDGET);
  // Without pile moves play reaches few layouts, so a proof from the table is cheaper.
  for (let from = fatalDraw - 1; pileMoves && from >= position.draws; from--)
    if (probe(from) === Outcome.Lost) return from;
  return position.draws === 0 ? 0 : OWN_TABLE;
}

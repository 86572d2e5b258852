// A search gives up after a number of dead ends, so that another can take its turn. What it proved stays in the memo.

import { spendState } from "../budget";

let deadEndsLeft: i32 = 0;
/** The latest draw at which a search has met a dead end. */
export let furthestDeadEnd: i32 = 0;

export function allowDeadEnds(count: i32): void {
  deadEndsLeft = count;
  furthestDeadEnd = 0;
}

export function noteDeadEnd(draws: i32): void {
  deadEndsLeft--;
  furthestDeadEnd = max(furthestDeadEnd, draws);
}

/** Pays for one more state; false if the turn or the budget is over. */
export function maySearch(): bool {
  return deadEndsLeft > 0 && spendState();
}

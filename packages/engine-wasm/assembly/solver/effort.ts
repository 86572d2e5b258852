// A search gives up after a number of dead ends, so that another can take its turn. What it proved stays in the memo.

import { spendState } from "../budget";

let deadEndsLeft: i32 = 0;

export function allowDeadEnds(count: i32): void {
  deadEndsLeft = count;
}

export function noteDeadEnd(): void {
  deadEndsLeft--;
}

export function isTurnOver(): bool {
  return deadEndsLeft <= 0;
}

/** Pays for one more state; false if the turn or the budget is over. */
export function maySearch(): bool {
  return !isTurnOver() && spendState();
}

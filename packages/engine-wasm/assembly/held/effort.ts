// The exact search takes turns with the beams. What it proved in one turn stays in the memo for the next.

import { spendState, states } from "../budget";

let turnEnd: i32 = 0;

export function startTurn(length: i32): void {
  turnEnd = states + length;
}

/** Pays for one more state; false if the turn or the budget is over. */
export function maySearch(): bool {
  return states < turnEnd && spendState();
}

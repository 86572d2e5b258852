import { Outcome } from "../budget";

/**
 * Decides the table, which is still in play, under a rule set with a waste or a hand. A drawn card may be waiting.
 * Each state is paid for with `spendState`. With `wantsMoves`, a win leaves its moves in the log.
 */
export function solveWithHeldCards(_wantsMoves: bool): Outcome {
  return Outcome.Unknown;
}

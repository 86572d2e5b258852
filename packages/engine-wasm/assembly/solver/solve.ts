import { Outcome } from "../budget";

export function solveWithPileMoves(_wantsMoves: bool): Outcome {
  return Outcome.Unknown;
}

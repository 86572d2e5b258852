import { type BatchResult, OUTCOMES } from "@corner-suite/engine";
import * as v from "valibot";
import { COUNT } from "../shapes.ts";
import { countsLike, zeros } from "./counts.ts";

const CELLS = OUTCOMES.length ** 2;

export const PAIR_TOTALS = v.object({
  /** Deals by the outcomes of both: see `cellOf`. */
  outcomes: countsLike(zeros(CELLS)),
  /** The sum of the first player's score less the second's, and of its square. */
  scoreLead: v.pipe(v.number(), v.safeInteger()),
  scoreLeadSquares: COUNT,
});

/** How two players did against each other on the same deals. */
export type PairTotals = v.InferOutput<typeof PAIR_TOTALS>;

export function cellOf(firstOutcome: number, secondOutcome: number): number {
  return firstOutcome * OUTCOMES.length + secondOutcome;
}

export function countPair(first: BatchResult, second: BatchResult): PairTotals {
  const outcomes = zeros(CELLS);
  let scoreLead = 0;
  let scoreLeadSquares = 0;
  for (let i = 0; i < first.outcomes.length; i++) {
    outcomes[cellOf(first.outcomes[i], second.outcomes[i])]++;
    const lead = first.scores[i] - second.scores[i];
    scoreLead += lead;
    scoreLeadSquares += lead * lead;
  }
  return { outcomes, scoreLead, scoreLeadSquares };
}

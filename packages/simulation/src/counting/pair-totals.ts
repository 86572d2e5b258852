import { type BatchResult, OUTCOMES } from "@corner-suite/engine";
import { addLists, zeros } from "./lists.ts";

/** How two players did against each other on the same deals. */
export interface PairTotals {
  /** Deals by the outcomes of both: see `cellOf`. */
  readonly outcomes: readonly number[];
  /** The sum of the first player's score less the second's, and of its square. */
  readonly scoreLead: number;
  readonly scoreLeadSquares: number;
}

export function cellOf(firstOutcome: number, secondOutcome: number): number {
  return firstOutcome * OUTCOMES.length + secondOutcome;
}

export function emptyPairTotals(): PairTotals {
  return { outcomes: zeros(OUTCOMES.length ** 2), scoreLead: 0, scoreLeadSquares: 0 };
}

export function countPair(first: BatchResult, second: BatchResult): PairTotals {
  const outcomes = zeros(OUTCOMES.length ** 2);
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

export function mergePairTotals(first: PairTotals, next: PairTotals): PairTotals {
  return {
    outcomes: addLists(first.outcomes, next.outcomes),
    scoreLead: first.scoreLead + next.scoreLead,
    scoreLeadSquares: first.scoreLeadSquares + next.scoreLeadSquares,
  };
}

import { dealCards, type RuleSetName, referenceEngine } from "@corner-suite/engine";
import { referenceVector } from "../../src/fuzz/oracle.ts";
import type { Vector } from "../../src/vectors.ts";

/** Rule set, piles, deals, and the budgets to ask with. A plain solver spends each budget in full, so they are small. */
type Row = readonly [RuleSetName, number, readonly number[], readonly number[]];

/** A small budget comes first: a solver that remembers what it gave up on then fails the larger one. */
const SPENT = [1, 40, 500];

const ROWS: readonly Row[] = [
  ["standard", 9, [6], [...SPENT, 2000]],
  ["standard", 9, [1, 2, 3, 33, 130, 146, 156, 170, 177, 186], [500]],
  ["standard", 8, [207, 6], [500]],
  ["standard", 10, [1, 6], [500]],
  ["standard", 1, [1], [500]],
  ["aside", 9, [6], SPENT],
  ["aside", 9, [1, 33], [300]],
  ["waste", 9, [1], SPENT],
  ["waste", 7, [2, 5], [300]],
  ["waste", 3, [1], [300]],
  ["hand", 9, [1], SPENT],
  ["hand", 6, [1, 3], [300]],
  ["hand", 3, [1], [300]],
  ["strict", 15, [137], SPENT],
  ["strict", 9, [6], [300]],
  ["strict-aside", 15, [137], SPENT],
  ["strict-aside", 9, [6], [300]],
  ["strict-waste", 15, [5], SPENT],
  ["strict-waste", 9, [13827, 1688, 1], [500]],
  ["strict-hand", 15, [5], SPENT],
  ["strict-hand", 12, [5, 2], [500]],
];

/** Numbered deals from their start, with the verdict of a full search whatever the budget that is sent. */
export function wholeDealVectors(): Vector[] {
  return ROWS.flatMap(([rules, piles, deals, budgets]) =>
    deals.flatMap((deal) => {
      const game = { rules, piles, cards: dealCards(deal), moves: [] };
      const { verdict } = referenceEngine.solve(game);
      const nameOf = (budget: number): string =>
        `deal ${deal} with ${piles} piles, on a budget of ${budget} (${rules})`;
      return budgets.map((budget) => referenceVector(nameOf(budget), { op: "solve", ...game, budget }, { verdict }));
    }),
  );
}

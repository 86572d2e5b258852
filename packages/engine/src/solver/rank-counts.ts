import { KING } from "../cards.ts";
import { baseOf, EMPTY, type Run, topOf } from "./layout.ts";

/** How many cards there are of each rank, indexed by rank, with a zero beyond each end. */
export type RankCounts = readonly number[];

export function countRanks(runs: Iterable<Run>): number[] {
  const counts = new Array<number>(KING + 2).fill(0);
  for (const run of runs) {
    for (let rank = topOf(run); run !== EMPTY && rank <= baseOf(run); rank++) counts[rank]++;
  }
  return counts;
}

/** The piles that must start at this rank: a card rests only on the next rank up. */
export function forcedBases(counts: RankCounts, rank: number): number {
  return Math.max(0, counts[rank] - counts[rank + 1]);
}

/** The fewest piles that hold these cards. */
export function fewestPiles(counts: RankCounts): number {
  let piles = 0;
  for (let rank = 1; rank <= KING; rank++) piles += forcedBases(counts, rank);
  return piles;
}

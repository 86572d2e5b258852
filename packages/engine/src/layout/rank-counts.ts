import { countByRank, KING } from "../cards.ts";
import { baseOf, EMPTY, type Run, topOf } from "./run.ts";

/** As `countByRank` gives them. */
export type RankCounts = readonly number[];

export function countRanks(runs: Iterable<Run>): number[] {
  const counts = countByRank([]);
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

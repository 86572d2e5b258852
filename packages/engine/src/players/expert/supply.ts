import { countByRank, rankOf } from "../../cards.ts";
import type { RankCounts } from "../../layout/rank-counts.ts";
import { heldCardsReturn, type Rules } from "../../rule-sets.ts";
import type { View } from "../../view.ts";

/** The cards that may yet reach the tableau, without suits. */
export interface Supply {
  readonly rules: Rules;
  readonly undrawn: RankCounts;
  /** Ranks, oldest first. Cards that are set aside do not count. */
  readonly held: readonly number[];
}

export function supplyOf({ rules, unseen, held }: View): Supply {
  return { rules, undrawn: countByRank(unseen.map(rankOf)), held: heldCardsReturn(rules) ? held.map(rankOf) : [] };
}

export function countUndrawn({ undrawn }: Supply): number {
  return undrawn.reduce((sum, count) => sum + count);
}

export function afterDraw({ rules, undrawn, held }: Supply, rank: number): Supply {
  return { rules, undrawn: undrawn.with(rank, undrawn[rank] - 1), held };
}

export function afterHeldPlay({ rules, undrawn, held }: Supply, rank: number): Supply {
  return { rules, undrawn, held: held.toSpliced(held.lastIndexOf(rank), 1) };
}

import { KING } from "../cards.ts";
import { fewestPiles, forcedBases } from "../layout/rank-counts.ts";
import { baseOf, lengthOf } from "../layout/run.ts";
import type { Problem } from "./problem.ts";
import { Space, STOCK, type Visit } from "./space.ts";
import type { State } from "./state.ts";

const SPARE_PILE_COST = 2;
/** The cost of a pile that has to be taken apart, by its length. It jumps where that takes another empty pile. */
export const COST_OF_LENGTH: readonly number[] = [0, 0, 1, 2, 4, 5, 6, 7, 9, 10, 11, 12, 13, 14];

/** The game to its last draw, under the rules where every drawn card has to go on the tableau at once. */
export class ForwardSpace extends Space {
  private readonly fewest = this.problem.counts.map(fewestPiles);
  private readonly lasting = lastingBases(this.problem);

  /**
   * One placement of the drawn card stands for them all. With pile moves, one move turns it into any other. Without,
   * a build is best: it keeps an empty pile, which takes every card that the covered one would have taken.
   */
  eachStep(state: State, visit: Visit): void {
    this.eachShift(state, visit);
    const rank = this.problem.ranks[state.draws];
    const target = state.targetFor(rank);
    if (target === undefined) return;
    this.next.copy(state).put(rank, target).draws++;
    visit(this.next, rank, STOCK, target);
  }

  stage(state: State): number {
    return state.draws;
  }

  /** Fewest spare piles in use, and shortest piles among those that cannot stay. */
  cost(state: State): number {
    const spare = state.pilesInUse - this.fewest[state.draws];
    return SPARE_PILE_COST * spare + costToTakeApart(state, this.lasting[state.draws]);
  }
}

/** By draw and rank: how many piles with that base can stay through all the tight draws to come. */
function lastingBases({ rules, needs, counts }: Problem): (readonly number[])[] {
  const lasting = new Array<readonly number[]>(needs.length + 1).fill(new Array(KING + 1).fill(rules.piles));
  for (let draws = needs.length - 1; draws >= 0; draws--) {
    const later = lasting[draws + 1];
    const isTight = needs[draws] >= rules.piles - 1;
    lasting[draws] = isTight ? later.map((most, rank) => Math.min(most, forcedBases(counts[draws], rank))) : later;
  }
  return lasting;
}

/** Among the piles of one base the longest come first, and those are the ones to keep. */
function costToTakeApart({ runs, emptyPiles }: State, lasting: readonly number[]): number {
  let cost = 0;
  let sameBase = 0;
  for (let index = emptyPiles; index < runs.length; index++) {
    const base = baseOf(runs[index]);
    sameBase = index > 0 && baseOf(runs[index - 1]) === base ? sameBase + 1 : 1;
    if (sameBase > lasting[base]) cost += COST_OF_LENGTH[lengthOf(runs[index])];
  }
  return cost;
}

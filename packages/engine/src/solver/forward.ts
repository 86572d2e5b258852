import { KING } from "../cards.ts";
import { baseOf, fewestPiles, forcedBases, type Layout, lengthOf, put } from "./layout.ts";
import type { Problem } from "./problem.ts";
import type { State } from "./state.ts";
import { firstTargetOf, type GameSpace, type Step, shifts } from "./steps.ts";

/** A search tries every state of one draw before any of the draw before, so each draw has a band of costs. */
export const COSTS_A_DRAW = 64;
export const SPARE_PILE_COST = 2;
/** The cost of a pile that has to be taken apart, by its length. It jumps where that takes another empty pile. */
const COST_OF_LENGTH = [0, 0, 1, 2, 4, 5, 6, 7, 9, 10, 11, 12, 13, 14];

/** The rules under which every drawn card has to go on the tableau at once, from any starts to the last draw. */
export function forwardSpaces(problem: Problem): (starts: Iterator<State, void>) => GameSpace {
  const lastDraw = problem.ranks.length;
  const fewest = problem.counts.map((counts) => fewestPiles(counts));
  const lasting = lastingBases(problem);
  return (starts) => ({
    starts,
    next: (state) => forwardSteps(problem, state),
    isGoal: ({ draws }) => draws === lastDraw,
    cost: ({ draws, layout }) => {
      const untidiness = SPARE_PILE_COST * (layout.length - fewest[draws]) + costToTakeApart(layout, lasting[draws]);
      return (lastDraw - draws) * COSTS_A_DRAW + Math.min(untidiness, COSTS_A_DRAW - 1);
    },
  });
}

/**
 * One placement of the drawn card stands for them all. With pile moves, one move turns it into any other. Without,
 * a build is best: it keeps an empty pile, which takes every card that the covered one would have taken.
 */
function forwardSteps(problem: Problem, state: State): Step[] {
  const { draws, layout, waste } = state;
  const steps = shifts(problem, state);
  const rank = problem.ranks[draws];
  const target = firstTargetOf(problem.rules, layout, rank);
  if (target !== undefined)
    steps.push({ draws: draws + 1, layout: put(layout, rank, target), waste, rank, source: "stock", target });
  return steps;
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
export function costToTakeApart(layout: Layout, lasting: readonly number[]): number {
  let cost = 0;
  let sameBase = 0;
  for (let index = 0; index < layout.length; index++) {
    const base = baseOf(layout[index]);
    sameBase = index > 0 && baseOf(layout[index - 1]) === base ? sameBase + 1 : 1;
    if (sameBase > lasting[base]) cost += COST_OF_LENGTH[lengthOf(layout[index])];
  }
  return cost;
}

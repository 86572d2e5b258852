import { KING } from "../cards.ts";
import { COSTS_A_DRAW } from "./forward.ts";
import { EMPTY, fewestPiles, type Layout, lift, put, type RankCounts, type Run, topOf } from "./layout.ts";
import type { Problem } from "./problem.ts";
import type { Space } from "./search.ts";
import { NO_WASTE, type State } from "./state.ts";
import { isFirstOfItsKind, shifts } from "./steps.ts";

/**
 * Every state that could follow this draw: all the layouts of the cards so far with the drawn card on top of a pile.
 * A win passes through one of them, so the position is lost if none leads on to the end, or none leads back.
 */
export function* statesAfterDraw(problem: Problem, draw: number): Generator<State, void> {
  const draws = draw + 1;
  const listing = { counts: problem.counts[draws], piles: problem.rules.piles };
  for (const layout of completions(listing, [], KING)) {
    if (layout.some((run) => topOf(run) === problem.ranks[draw])) yield { draws, layout, waste: NO_WASTE };
  }
}

interface Listing {
  readonly counts: RankCounts;
  readonly piles: number;
}

/** Every way to add the cards of `rank` and below to a layout of the higher ones. */
function* completions(listing: Listing, layout: Layout, rank: number): Generator<Layout, void> {
  if (rank === 0) return yield layout;
  const room = listing.piles - layout.length - fewestPiles(listing.counts, rank - 1);
  const hosts = layout.filter((run) => topOf(run) === rank + 1);
  for (const covered of subsets(hosts)) {
    const opened = listing.counts[rank] - covered.length;
    if (opened < 0 || opened > room) continue;
    let next = layout;
    for (const host of covered) next = put(next, rank, host);
    for (let pile = 0; pile < opened; pile++) next = put(next, rank, EMPTY);
    yield* completions(listing, next, rank - 1);
  }
}

/** The different subsets of a sorted list. */
function subsets(runs: readonly Run[]): Run[][] {
  if (runs.length === 0) return [[]];
  const withFirst = subsets(runs.slice(1)).map((rest) => [runs[0], ...rest]);
  return withFirst.concat(subsets(runs.filter((run) => run !== runs[0])));
}

/** The game played backward to the position's own draw. Every pile move can be undone by another. */
export function backwardSpace(problem: Problem, starts: Iterator<State, void>): Space {
  return {
    starts,
    next: (state) => undraws(problem, state).concat(shifts(problem, state)),
    isGoal: ({ draws }) => draws === 0,
    cost: ({ draws, layout }) => draws * COSTS_A_DRAW + layout.length,
  };
}

function undraws({ ranks }: Problem, { draws, layout, waste }: State): State[] {
  return layout
    .filter((run, index) => topOf(run) === ranks[draws - 1] && isFirstOfItsKind(layout, index))
    .map((run) => ({ draws: draws - 1, layout: lift(layout, run), waste }));
}

import { BackwardSpace } from "./backward.ts";
import type { Budget } from "./budget.ts";
import { ForwardSpace } from "./forward.ts";
import { statesAfterDraw } from "./listing.ts";
import { type Problem, startOf } from "./problem.ts";
import { Search } from "./search.ts";
import type { Space } from "./space.ts";

/** The states of the main search before any probe is tried. Without pile moves it never needs so many. */
const FIRST_TRY = 1000;
/** The states of a probe's first turn. Each round doubles them. */
const FIRST_TURN = 100;
/** A spare pile makes for far more layouts and so a longer proof. Such probes join late, and take half turns. */
const FIRST_LOOSE_TURN = 1600;
const MAIN_TURNS_A_ROUND = 4;

/**
 * Decides a game in which no card is held, and gives the search that won it. The main search, from the position,
 * finds most wins at once. Where it sticks it takes turns with the probes, which prove a loss far sooner.
 */
export function searchWithProbes(problem: Problem, budget: Budget): Search | "lost" {
  const main = new Search(new ForwardSpace(problem), [startOf(problem)].values(), budget);
  let outcome = main.run(FIRST_TRY);
  const probes: Probe[] = [];
  for (let turn = FIRST_TURN; outcome === "open"; turn *= 2) {
    if (turn === FIRST_TURN) probes.push(...probesAt(0, main, budget));
    if (turn === FIRST_LOOSE_TURN) probes.push(...probesAt(1, main, budget));
    if (probes.some(({ search, spare }) => search.run(turn / (spare + 1)) === "dead")) return "lost";
    outcome = main.run(turn * MAIN_TURNS_A_ROUND);
  }
  return outcome === "through" ? main : "lost";
}

interface Probe {
  readonly search: Search;
  /** The piles that the bound leaves to spare at its draw. */
  readonly spare: number;
}

/**
 * A probe starts from every state that could follow one draw. Any win passes through one of those, so the position
 * is lost if none leads on to the last draw, or none leads back to the position's own.
 */
function probesAt(spare: number, main: Search, budget: Budget): Probe[] {
  const { problem } = main.space;
  const backward = new BackwardSpace(problem);
  return problem.needs.flatMap((need, draw) => {
    if (need + spare !== problem.rules.piles) return [];
    // There is a way back from any draw that the main search has passed.
    const spaces: Space[] = draw < main.furthest ? [main.space] : [backward, main.space];
    return spaces.map((space) => ({ spare, search: new Search(space, statesAfterDraw(problem, draw), budget) }));
  });
}

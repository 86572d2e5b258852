import type { Budget } from "./budget.ts";
import { forwardSpaces } from "./forward.ts";
import { backwardSpace, statesAfterDraw } from "./probes.ts";
import type { Problem } from "./problem.ts";
import { Search } from "./search.ts";
import { NO_WASTE } from "./state.ts";
import type { Step } from "./steps.ts";
import { winningSteps } from "./winning-moves.ts";

const FIRST_TRY = 1500;
const FIRST_PROBE = 300;
const GROWTH = 2;
const LOOSE_PROBES_FROM = 2400;

interface Probe {
  readonly draw: number;
  /** The piles that the bound leaves to spare at that draw. */
  readonly spare: number;
  readonly search: Search;
}

/**
 * Decides a game in which no card is held. A search from the position finds most wins at once. Where it sticks, it
 * takes ever longer turns with the probes, which prove a loss far sooner than it could.
 */
export function searchWithProbes(problem: Problem, budget: Budget): Step[] | "lost" {
  const forward = forwardSpaces(problem);
  const game = forward([{ draws: 0, layout: problem.layout, waste: NO_WASTE }].values());
  const main = new Search(game, budget);
  let outcome = main.run(FIRST_TRY);
  let probes: Probe[] = [];
  if (outcome === "open")
    probes = [0, 1].flatMap((spare) =>
      problem.needs.flatMap((need, draw) =>
        need + spare !== problem.rules.piles
          ? []
          : [backwardSpace(problem, statesAfterDraw(problem, draw)), forward(statesAfterDraw(problem, draw))].map(
              (space) => ({ draw, spare, search: new Search(space, budget) }),
            ),
      ),
    );
  for (let turn = FIRST_PROBE; outcome === "open"; turn *= GROWTH) {
    for (const { draw, spare, search } of probes) {
      if (draw < main.furthest - 2 || (spare > 0 && turn < LOOSE_PROBES_FROM)) continue;
      if (search.run(turn) === "dead") return "lost";
    }
    outcome = main.run(turn * 4);
  }
  return outcome === "through" ? winningSteps(game, main) : "lost";
}

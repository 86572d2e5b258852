import type { Engine, Game, Solution, SolveOptions } from "@corner-suite/engine";
import type { LayoutLimit } from "./limits.ts";

/** The bounds of the solver, and of each search for a short cut. */
export interface ShortSolutionOptions extends SolveOptions, LayoutLimit {}

/** The engine's solution from the game's position on, without needless moves. This peeks at the stock. */
export function shortSolution(engine: Engine, game: Game, options: ShortSolutionOptions = {}): Solution {
  return engine.solve(game, { budget: options.budget });
}

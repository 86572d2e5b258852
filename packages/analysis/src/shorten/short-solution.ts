import type { Engine, Game, Move, Position, Solution, SolveOptions } from "@corner-suite/engine";
import { optionsFor } from "@corner-suite/engine/argument-checks";
import { fieldsOf } from "@corner-suite/engine/fields";
import { startOf } from "@corner-suite/engine/game";
import { checkEngine } from "../engines.ts";
import { type LayoutLimit, parseLayouts, SEARCH_FIELDS } from "../limits.ts";
import { Board } from "./board.ts";
import { postpone } from "./postpone.ts";
import { prune } from "./prune.ts";
import { ShortCuts } from "./short-cuts.ts";
import { countMoves, movesOfSteps, stepsOf } from "./steps.ts";

export const SHORT_CUT_LAYOUTS = 500;

/** The bounds of the solver, and of each search for a short cut. */
export interface ShortSolutionOptions extends SolveOptions, LayoutLimit {}

/** The engine's solution from a position on, without needless moves. This peeks at the stock. */
export function shortSolution(engine: Engine, game: Game | Position, options?: ShortSolutionOptions): Solution {
  fieldsOf(game, "bad-game", "A game");
  const { budget, layouts } = optionsFor(game, options, SEARCH_FIELDS);
  const limit = parseLayouts(layouts ?? SHORT_CUT_LAYOUTS);
  const solution = checkEngine(engine).solve(game, { budget });
  return solution.moves.length === 0 ? solution : { ...solution, moves: shorten(startOf(game), solution.moves, limit) };
}

/** Each pass opens the way for the others, so they take turns for as long as that saves a move. */
export function shorten(start: Position, moves: readonly Move[], limit: number): Move[] {
  const board = Board.of(start);
  const shortCuts = new ShortCuts(start.rules, limit);
  let steps = stepsOf(start, moves);
  for (let before = Number.POSITIVE_INFINITY; countMoves(steps) < before; ) {
    before = countMoves(steps);
    steps = postpone(board, prune(board, shortCuts.apply(board, steps)));
  }
  return movesOfSteps(start, steps);
}

import type { Engine, Game, Move, Position, Solution, SolveOptions } from "@corner-suite/engine";
import { optionsFor, parseBudget } from "@corner-suite/engine/argument-checks";
import { DECK_SIZE } from "@corner-suite/engine/cards";
import { fieldsOf } from "@corner-suite/engine/fields";
import { startOf } from "@corner-suite/engine/game";
import { hasBestScore } from "@corner-suite/engine/rule-sets";
import { checkEngine, type Goal, goalOf, type LayoutLimit, parseLayouts, SEARCH_FIELDS } from "../checks.ts";
import { solveTo } from "../review/hindsight.ts";
import { Board } from "./board.ts";
import { boardMovesOf, countMoves, inNotation } from "./board-moves.ts";
import { postpone } from "./postpone.ts";
import { prune } from "./prune.ts";
import { ShortCuts } from "./short-cuts.ts";

export const SHORT_CUT_LAYOUTS = 500;

/** The bounds of the solver, and of each search for a short cut. */
export interface ShortSolutionOptions extends SolveOptions, LayoutLimit {}

/** The engine's solution from a position on, without needless moves. This peeks at the stock. */
export function shortSolution(
  engine: Engine,
  game: (Game & Goal) | Position,
  options?: ShortSolutionOptions,
): Solution {
  fieldsOf(game, "bad-game", "A game");
  const { budget, layouts } = optionsFor(game, options, SEARCH_FIELDS);
  const limit = parseLayouts(layouts ?? SHORT_CUT_LAYOUTS);
  const [start, goal] = [startOf(game), goalOf(game as Goal)];
  const solution = solveTo(checkEngine(engine), game, goal, parseBudget(budget));
  return solution.moves.length === 0 ? solution : { ...solution, moves: shorten(start, solution.moves, limit, goal) };
}

/** Each pass opens the way for the others, so they take turns for as long as that saves a move. */
export function shorten(start: Position, moves: readonly Move[], limit: number, goal: number = DECK_SIZE): Move[] {
  // The passes know only lines on which every drawn card comes to the piles.
  if (goal < DECK_SIZE && !hasBestScore(start.rules)) return [...moves];
  const board = Board.of(start);
  const shortCuts = new ShortCuts(start.rules, limit);
  let steps = boardMovesOf(start, moves);
  for (let before = Number.POSITIVE_INFINITY; countMoves(steps) < before; ) {
    before = countMoves(steps);
    steps = postpone(board, prune(board, shortCuts.apply(board, steps)));
  }
  return inNotation(start, steps);
}

/** Fewer moves to the same layout. */
export function withoutDetours(start: Position, moves: readonly Move[]): Move[] {
  const shortCuts = new ShortCuts(start.rules, SHORT_CUT_LAYOUTS);
  return inNotation(start, shortCuts.apply(Board.of(start), boardMovesOf(start, moves)));
}

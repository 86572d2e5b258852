import type { Card, Engine, Game, Move, Position, SolveOptions } from "@corner-suite/engine";
import { optionsFor, parseBudget } from "@corner-suite/engine/argument-checks";
import { DECK_SIZE } from "@corner-suite/engine/cards";
import { movesOf, openingOf, positionOf } from "@corner-suite/engine/game";
import { DRAW } from "@corner-suite/engine/notation";
import { advance } from "@corner-suite/engine/position";
import type { Sampling } from "../chance/contest.ts";
import { type ChanceOptions, DEFAULT_PRECISION, parsePrecision } from "../chance/precision.ts";
import { checkEngine, type Goal, goalOf, type LayoutLimit, parseLayouts, SEARCH_FIELDS } from "../checks.ts";
import { HINT_LAYOUTS } from "../hints/hint.ts";

const DEFAULT_LAYOUTS = 50_000;

/** The bounds of a review. `budget` holds for each of its few calls to the solver. */
export interface ReviewOptions extends SolveOptions, LayoutLimit, ChanceOptions {}

/** A review's arguments, checked and with their defaults. */
export interface ReviewSettings extends Sampling {
  readonly game: Game;
  readonly start: Position;
  readonly moves: readonly Move[];
  readonly turns: readonly PlayedTurn[];
  readonly budget: number;
  readonly limit: number;
  readonly hintLimit: number;
}

/** A draw and the moves up to the next. The first turn is the game's start, which has a card only if one waits. */
export interface PlayedTurn {
  readonly draw: number;
  readonly card: Card | null;
  readonly index: number;
  /** Just after the draw. */
  readonly position: Position;
  /** With the next draw, if it was made. */
  readonly moves: Move[];
}

export function checkReview(engine: Engine, game: Game & Goal, options: ReviewOptions | undefined): ReviewSettings {
  checkEngine(engine);
  positionOf(game);
  const { budget, layouts, precision } = optionsFor(game, options, { ...SEARCH_FIELDS, precision: "number" });
  const [start, moves] = [openingOf(game), [...movesOf(game)] as Move[]];
  const limit = parseLayouts(layouts ?? DEFAULT_LAYOUTS);
  return {
    engine,
    game,
    start,
    moves,
    turns: turnsOf(start, moves),
    goal: goalOf(game),
    budget: parseBudget(budget),
    limit,
    hintLimit: Math.min(limit, HINT_LAYOUTS),
    precision: parsePrecision(precision ?? DEFAULT_PRECISION),
  };
}

/** The game after its first `count` moves. */
export function gameAt({ game, moves }: ReviewSettings, count: number): Game {
  return { ...game, moves: moves.slice(0, count) };
}

function turnsOf(start: Position, moves: readonly Move[]): PlayedTurn[] {
  let position = start;
  const turnAt = (index: number, card: Card | null): PlayedTurn => {
    return { draw: DECK_SIZE - position.stock.length, card, index, position, moves: [] };
  };
  const turns = [turnAt(0, start.drawn)];
  for (const [at, move] of moves.entries()) {
    const [card] = position.stock;
    position = advance(position, move);
    turns[turns.length - 1].moves.push(move);
    if (move === DRAW) turns.push(turnAt(at + 1, card));
  }
  return turns;
}

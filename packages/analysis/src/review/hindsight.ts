// What can be reached by someone who knows the order of the stock.
import type { Engine, Game, Move, Position, Solution, SolveOptions, Verdict } from "@corner-suite/engine";
import { optionsFor, parseBudget } from "@corner-suite/engine/argument-checks";
import { DECK_SIZE } from "@corner-suite/engine/cards";
import { startOf } from "@corner-suite/engine/game";
import { advance } from "@corner-suite/engine/position";
import { hasBestScore } from "@corner-suite/engine/rule-sets";
import { uncheckedScore } from "@corner-suite/engine/table";
import { checkEngine, type Goal, goalOf } from "../checks.ts";
import { Endgame } from "../endgame/endgame.ts";
import { finishTurn } from "../hints/hint.ts";

/** The solver's states are far cheaper than an endgame's layouts. */
const [STATES_A_LAYOUT, MOST_LAYOUTS] = [10, 200_000];

/** Whether a position can still be won by someone who knows the order of the stock. */
export interface Outlook {
  readonly verdict: Verdict;
  /** The answer comes from the order of the stock, which a player cannot see. */
  readonly peeked: true;
}

/** Whether the game can still be won, or its goal reached, after its moves. This peeks at the stock. */
export function canStillWin(engine: Engine, game: Game & Goal, options?: SolveOptions): Outlook {
  startOf(game);
  const budget = parseBudget(optionsFor(game, options, { budget: "number" }).budget);
  const { verdict } = solveTo(checkEngine(engine), game, goalOf(game), budget);
  return { verdict, peeked: true };
}

/** As the engine's `solve`, where a score counts as the win. The moves stop on reaching it. */
export function solveTo(engine: Engine, game: Game | Position, goal: number, budget: number): Solution {
  if (goal === DECK_SIZE) return engine.solve(game, { budget });
  const start = startOf(game);
  const searched = hasBestScore(start.rules) ? null : searchTo(start, goal, budget);
  if (searched) return searched;
  const { verdict, moves, states, best } = engine.solve(game, { budget, prove: hasBestScore(start.rules) });
  if (verdict !== "winnable" && (best?.score ?? 0) < goal)
    return { verdict: best ? "unwinnable" : "unknown", moves: [], states };
  const line = best?.moves ?? moves;
  let [position, made] = [start, 0];
  while (uncheckedScore(position) < goal) position = advance(position, line[made++]);
  return { verdict: "winnable", moves: line.slice(0, made), states };
}

/** No solver aims at a score under the rules that hold cards, so this is a plain search. Null if it takes too long. */
function searchTo(start: Position, goal: number, budget: number): Solution | null {
  const endgame = new Endgame(start.rules, goal, Math.min(budget / STATES_A_LAYOUT, MOST_LAYOUTS), true);
  if (endgame.chance({ ...start, unseen: start.stock }) === 0) return { verdict: "unwinnable", moves: [], states: 0 };
  const moves: Move[] = [];
  for (let position = start; uncheckedScore(position) < goal; ) {
    const plan = endgame.plan({ ...position, unseen: position.stock }, Number.POSITIVE_INFINITY);
    if (!plan) return null;
    const turn = finishTurn(plan, goal);
    moves.push(...turn);
    position = turn.reduce(advance, position);
  }
  return { verdict: "winnable", moves, states: 0 };
}

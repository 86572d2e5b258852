import { impossibleDrawOf } from "../bound.ts";
import { DECK_SIZE } from "../cards.ts";
import type { Solution, Verdict } from "../engine.ts";
import { isAlreadyLost, type Position } from "../position.ts";
import { hasBestScore, hasProofs } from "../rule-sets.ts";
import { uncheckedScore } from "../table.ts";
import { Budget, BudgetSpent } from "./budget.ts";
import { ForwardSpace } from "./forward.ts";
import { statesAfterDraw } from "./listing.ts";
import { problemOf } from "./problem.ts";
import { Search } from "./search.ts";
import { solvePosition } from "./solve.ts";

/** The states that may go on shortening a proof. One that needs more is beyond a checker anyway. */
const PROOF_BUDGET = 4_000_000;

/** A solution with the proof and the best score of a loss. */
export function provePosition(position: Position, limit: number): Solution {
  const solution = solvePosition(position, limit);
  if (solution.verdict !== "unwinnable" || !hasProofs(position.rules)) return { ...solution, proof: null, best: null };
  const { to, moves } = firstFatalDraw(position, limit);
  const proof = { from: isAlreadyLost(position) ? null : latestStart(upTo(position, to)), to };
  return { ...solution, proof, best: moves && hasBestScore(position.rules) ? { score: to - 1, moves } : null };
}

/** The best score of a position that has this verdict; 0 if the budget runs out. */
export function bestScoreOf(position: Position, verdict: Verdict, limit: number): number {
  if (verdict !== "unwinnable") return verdict === "winnable" ? DECK_SIZE : 0;
  const { to, moves } = firstFatalDraw(position, limit);
  return moves ? to - 1 : 0;
}

/** The first draw of a lost position that no play survives, and moves up to it. Without moves, it may not be the first. */
function firstFatalDraw(position: Position, limit: number): { to: number; moves?: Solution["moves"] } {
  if (isAlreadyLost(position)) return { to: DECK_SIZE - position.stock.length, moves: [] };
  for (let to = impossibleDrawOf(position)?.draw ?? DECK_SIZE, left = limit; ; to--) {
    const { verdict, moves, states } = solvePosition(upTo(position, to - 1), left);
    if (verdict !== "unwinnable") return verdict === "winnable" ? { to, moves } : { to };
    left -= states;
  }
}

/** The game that is won once this draw is placed. */
function upTo(position: Position, draw: number): Position {
  return { ...position, stock: position.stock.slice(0, position.stock.length - (DECK_SIZE - draw)) };
}

/**
 * The most cards from all of whose layouts a lost position is lost too: the shortest proof is nearly always the cheapest
 * to check. Without pile moves play reaches few layouts, so there it starts from the table, unless the bound ends it.
 */
function latestStart(position: Position): number | null {
  const placed = uncheckedScore(position);
  const problem = problemOf(position);
  const [space, budget] = [new ForwardSpace(problem), new Budget(PROOF_BUDGET)];
  const last = problem.ranks.length - 1;
  if (problem.needs[last] > position.rules.piles) return placed + last;
  try {
    for (let draw = last; position.rules.pileMoves && draw >= 0; draw--) {
      if (new Search(space, statesAfterDraw(problem, draw), budget).run(Infinity) === "dead") return placed + draw;
    }
  } catch (error) {
    if (!(error instanceof BudgetSpent)) throw error;
  }
  return placed === 0 ? 0 : null;
}

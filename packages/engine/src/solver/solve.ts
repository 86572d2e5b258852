import { isRefuted } from "../bound.ts";
import type { Solution } from "../engine.ts";
import { type Position, uncheckedStatus } from "../position.ts";
import { heldCardsReturn } from "../rule-sets.ts";
import { Budget, BudgetSpent } from "./budget.ts";
import { RotatingFrontier } from "./frontier.ts";
import { HeldSpace } from "./held.ts";
import { searchWithProbes } from "./probes.ts";
import { problemOf } from "./problem.ts";
import { Search } from "./search.ts";
import { winningMoves } from "./winning-moves.ts";

interface Decision extends Omit<Solution, "moves"> {
  /** The search that got through, from which the moves can be read. */
  readonly win?: Search;
}

/** Whether a position can be won with the stock known, found within `limit` states. */
export function decidePosition(position: Position, limit: number): Decision {
  const status = uncheckedStatus(position);
  if (status !== "playing") return { verdict: status === "won" ? "winnable" : "unwinnable", states: 0 };
  const budget = new Budget(limit);
  try {
    const win = findWin(position, budget);
    if (win === "lost") return { verdict: "unwinnable", states: budget.spent };
    return { verdict: "winnable", states: budget.spent, win };
  } catch (error) {
    if (error instanceof BudgetSpent) return { verdict: "unknown", states: budget.spent };
    throw error;
  }
}

export function solvePosition(position: Position, limit: number): Solution {
  const { verdict, states, win } = decidePosition(position, limit);
  return { verdict, moves: win ? winningMoves(position, win) : [], states };
}

function findWin(position: Position, budget: Budget): Search | "lost" {
  if (isRefuted(position)) return "lost";
  if (!heldCardsReturn(position.rules)) return searchWithProbes(problemOf(position), budget);
  const space = new HeldSpace(problemOf(position));
  const search = new Search(space, [space.start()].values(), budget, new RotatingFrontier());
  return search.run(Number.POSITIVE_INFINITY) === "through" ? search : "lost";
}

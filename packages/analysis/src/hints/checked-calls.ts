// As callers outside get them. The functions of the same names that these call trust what they are given.
import type { Position, View } from "@corner-suite/engine";
import { InputError, quote } from "@corner-suite/engine/errors";
import { applyIfLegal } from "@corner-suite/engine/game";
import { DRAW, type Move } from "@corner-suite/engine/notation";
import { checkView } from "@corner-suite/engine/position-checks";
import { type DrawOdds, uncheckedDrawOdds } from "./odds.ts";
import { type PlanStep, planSteps as stepsOf } from "./plan-steps.ts";

/** The odds of a draw onto the piles as they lie. A drawn card that waits to be placed is left out. */
export function drawOdds(position: View | Position): DrawOdds {
  return uncheckedDrawOdds(checkView(position, "any"));
}

/** Groups moves so that a carried run is one step. From a view they end at the first draw; a position's may go on. */
export function planSteps(position: View | Position, moves: readonly string[]): PlanStep[] {
  const view = checkView(position, "any");
  if (!Array.isArray(moves)) throw new InputError("bad-moves", `A plan's moves are a list, not ${quote(moves)}.`);
  const stock = "unseen" in position ? null : position.stock;
  if (!stock && moves.slice(0, -1).includes(DRAW))
    throw new InputError("bad-moves", "A view hides the next card, so no move can follow a draw. Give a position.");
  let current: Position = { ...view, stock: stock ?? view.unseen };
  for (const [index, move] of moves.entries()) current = applyIfLegal(current, move, index);
  return stepsOf(view, moves as readonly Move[]);
}

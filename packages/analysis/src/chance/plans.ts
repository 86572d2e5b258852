import type { CardMove, Engine, Move, View } from "@corner-suite/engine";
import { keyOf, layoutOf, Turn } from "@corner-suite/engine/layout";
import { DRAW } from "@corner-suite/engine/notation";
import { planSteps } from "../hints/plan-steps.ts";
import { directCarry } from "../hints/run-moves.ts";

/** A plan from its legal moves, with its draw or without. */
export function planOf(view: View, moves: readonly Move[]): Turn {
  const plan = new Turn(view);
  for (const move of moves) if (move !== DRAW) plan.play(move);
  return plan;
}

/** The expert's plan, with each run carried in the fewest moves: a person may have to make them. */
export function expertPlan(engine: Engine, view: View): Turn {
  const plan = new Turn(view);
  for (const { card, cards, pile, moves } of planSteps(view, engine.choose(view, "expert"))) {
    if (card === null) break;
    const shorter = cards > 1 ? directCarry(plan.view, card, pile as number) : null;
    for (const move of shorter ?? moves) plan.play(move as CardMove);
  }
  return plan;
}

/** Plans of one turn that end in the same layout are one plan, and the shortest stands for it, in the place of the first. */
export function distinctPlans(plans: readonly Turn[]): Turn[] {
  const shortest = new Map<number, Turn>();
  for (const plan of plans) {
    const key = keyOf(layoutOf(plan.view));
    if (plan.moves.length < (shortest.get(key)?.moves.length ?? Number.POSITIVE_INFINITY)) shortest.set(key, plan);
  }
  return [...shortest.values()];
}

import { type Card, rankOf } from "../../cards.ts";
import { afterCarry, type Carry } from "../../layout/carry.ts";
import { type Layout, layoutOf, pileFor } from "../../layout/layout.ts";
import type { Turn } from "../../layout/turn.ts";

/** A card that is placed is the drawn one, or else a held one. A fill moves a pile's top card to the leftmost space. */
export type PlannedStep =
  | { readonly kind: "carry"; readonly carry: Carry }
  | { readonly kind: "place"; readonly rank: number }
  | { readonly kind: "fill"; readonly from: number };

/** The steps of a turn, and the layout that they lead to. They are found on layouts, and only then made with cards. */
export interface Plan {
  readonly layout: Layout;
  readonly steps: readonly PlannedStep[];
}

export function planFrom(layout: Layout): Plan {
  return { layout, steps: [] };
}

export function withStep({ steps }: Plan, step: PlannedStep, layout: Layout): Plan {
  return { layout, steps: [...steps, step] };
}

export function withCarry(plan: Plan, carry: Carry): Plan {
  return withStep(plan, { kind: "carry", carry }, afterCarry(plan.layout, carry));
}

/** Makes a step with cards. */
export function makeStep(turn: Turn, step: PlannedStep): void {
  if (step.kind === "carry") turn.carry([step.carry]);
  else if (step.kind === "fill") turn.shift(step.from, turn.spaces()[0]);
  else {
    const card = turn.view.drawn ?? (turn.view.held.findLast((held) => rankOf(held) === step.rank) as Card);
    // Pile moves lead from any placement to any other, so the first will do.
    turn.put(card, pileFor(layoutOf(turn.view), step.rank));
  }
}

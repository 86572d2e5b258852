import type { Move, Position, View } from "@corner-suite/engine";
import { Turn } from "@corner-suite/engine/layout";
import { checkView } from "@corner-suite/engine/position-checks";
import { heldCardsReturn } from "@corner-suite/engine/rule-sets";
import { fitsSomewhere } from "@corner-suite/engine/table";
import { type LayoutLimit, layoutLimit } from "../limits.ts";
import type { Runs } from "./carries.ts";
import { withFills } from "./filling.ts";
import { hintMeasure, needsJudgement, plainMeasure } from "./hint-measure.ts";
import { type CostedPlan, cheapestPlan, type Prospects, prospectsOf, stepsBelow } from "./plan.ts";

export const HINT_LAYOUTS = 3_000;
/** What a look at all the whole-run steps counts as. Under a lower limit a hint only counts, by single moves. */
const LAYOUTS_OF_STEPS = 50;
const MOST_SEARCHES = 60;

/**
 * What a plan gains: `odds`, the next card fits more often; `held`, fewer cards are held; `space`, more piles are
 * empty; `tidy`, the piles are better for later; `place`, nothing but that the drawn card is placed;
 * `draw`, nothing, so just draw.
 */
export type HintReason = "odds" | "held" | "space" | "tidy" | "place" | "draw";

/** A plan for the rest of a turn, and its reason in numbers. */
export interface Hint {
  /** The moves to make now. The last is the draw, unless the game ends before it. */
  readonly moves: readonly Move[];
  readonly reason: HintReason;
  /** The layout without the plan. A drawn card that waits counts as placed, as well as it can be. */
  readonly before: Prospects;
  /** The layout from which the plan draws. */
  readonly after: Prospects;
  /** The piles as they lie, where a drawn card waits and so they differ from `before`. */
  readonly now?: Prospects;
}

/** What to do now, judged without the order of the stock. Null only when the game is over. */
export function fairHint(position: View | Position, options?: LayoutLimit): Hint | null {
  const view = checkView(position, "any");
  const limit = layoutLimit(options, HINT_LAYOUTS);
  if (view.drawn === null ? view.unseen.length === 0 : !fitsSomewhere(view.drawn, view)) return null;
  const plain = cheapestPlan(view, plainMeasure(view), 0).plan;
  // END: nothing moves once the last card is down.
  const plan = view.unseen.length === 0 ? plain : hintPlan(view, limit);
  const [before, after] = [prospectsOf(plain.view), prospectsOf(plan.view)];
  const unaided = view.drawn === null ? "draw" : "place";
  const reason = gainOf(before, after) ?? (plan.moves.length > plain.moves.length ? "tidy" : unaided);
  return { moves: plan.finish(), reason, before, after, ...(view.drawn && { now: prospectsOf(view) }) };
}

/** The plan of a hint, without its draw. */
export function hintPlan(view: View, limit: number): Turn {
  const plan = tidyPlan(view, limit);
  const mayFill = heldCardsReturn(view.rules) && needsJudgement(view) && limit >= LAYOUTS_OF_STEPS;
  return mayFill ? withFills(view, plan, hintMeasure(view)) : plan;
}

/** Looks again from the end of the plan, where more is in sight, so that a hint asked for there says to draw. */
export function tidyPlan(view: View, limit: number): Turn {
  const takesSteps = view.rules.pileMoves && limit >= LAYOUTS_OF_STEPS;
  const measure = takesSteps ? hintMeasure(view) : plainMeasure(view);
  // Single moves would find the same layouts as the steps, by ways that a person cannot follow.
  const singleLimit = takesSteps && needsJudgement(view) ? 0 : limit;
  const plan = new Turn(view);
  for (let searches = 0; searches < MOST_SEARCHES; searches++) {
    const single = cheapestPlan(plan.view, measure, singleLimit);
    const stepOf = (runs: Runs): CostedPlan | undefined =>
      takesSteps && plan.view.drawn === null ? stepsBelow(plan.view, measure, single.cost, runs)[0] : undefined;
    // Only the first step has to be the best of all, for hints not to loop.
    const step = (plan.moves.length > 0 ? stepOf("together") : undefined) ?? stepOf("any");
    const { moves } = (step ?? single).plan;
    if (moves.length === 0) break;
    for (const move of moves) plan.play(move);
  }
  return plan;
}

export function gainOf(before: Prospects, after: Prospects): HintReason | null {
  if (after.fits > before.fits) return "odds";
  if (after.held < before.held) return "held";
  return after.emptyPiles > before.emptyPiles ? "space" : null;
}

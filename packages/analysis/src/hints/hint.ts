import type { Move, Position, View } from "@corner-suite/engine";
import { Turn } from "@corner-suite/engine/layout";
import { checkView } from "@corner-suite/engine/position-checks";
import { fitsSomewhere } from "@corner-suite/engine/table";
import { type LayoutLimit, layoutLimit } from "../limits.ts";
import { hintMeasure } from "./hint-measure.ts";
import { cheapestPlan, type Prospects, prospectsOf } from "./plan.ts";

export const HINT_LAYOUTS = 3_000;
const MOST_SEARCHES = 20;

/**
 * What a plan gains: `odds`, the next card fits more often; `held`, fewer cards are held; `space`, more piles are
 * empty; `tidy`, the piles are easier to work with later; `place`, nothing but that the drawn card is placed;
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
}

/** What to do now, judged without the order of the stock. Null only when the game is over. */
export function fairHint(position: View | Position, options?: LayoutLimit): Hint | null {
  const view = checkView(position, "any");
  const limit = layoutLimit(options, HINT_LAYOUTS);
  if (view.drawn === null ? view.unseen.length === 0 : !fitsSomewhere(view.drawn, view)) return null;
  const plain = cheapestPlan(view, hintMeasure(view), 0).plan;
  // END: nothing moves once the last card is down.
  const plan = view.unseen.length === 0 ? plain : hintPlan(view, limit);
  const [before, after] = [prospectsOf(plain.view), prospectsOf(plan.view)];
  const unaided = view.drawn === null ? "draw" : "place";
  const reason = gainOf(before, after) ?? (plan.moves.length > plain.moves.length ? "tidy" : unaided);
  return { moves: plan.finish(), reason, before, after };
}

/** Looks again from the end of the plan, where more is in sight, so that a hint asked for there says to draw. */
export function hintPlan(view: View, limit: number): Turn {
  const measure = hintMeasure(view);
  const plan = new Turn(view);
  for (let searches = 0; searches < MOST_SEARCHES; searches++) {
    const { plan: more, searchedAll } = cheapestPlan(plan.view, measure, limit);
    for (const move of more.moves) plan.play(move);
    if (searchedAll || more.moves.length === 0) break;
  }
  return plan;
}

export function gainOf(before: Prospects, after: Prospects): HintReason | null {
  if (after.fits > before.fits) return "odds";
  if (after.held < before.held) return "held";
  return after.emptyPiles > before.emptyPiles ? "space" : null;
}

import type { Move, Position, View } from "@corner-suite/engine";
import { checkOptions } from "@corner-suite/engine/fields";
import { Turn } from "@corner-suite/engine/layout";
import { checkView } from "@corner-suite/engine/position-checks";
import { heldCardsReturn } from "@corner-suite/engine/rule-sets";
import { fitsSomewhere, uncheckedScore } from "@corner-suite/engine/table";
import { type Goal, goalOf, type LayoutLimit, parseLayouts } from "../checks.ts";
import { type Endgame, endgameAt } from "../endgame/endgame.ts";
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
  /** In an endgame that can be won, the chance with this plan and perfect fair play after it. None has more. */
  readonly chance?: number;
}

/** What to do now, judged without the order of the stock. Null only when the game is over. */
export function fairHint(position: View | Position, given?: LayoutLimit & Goal): Hint | null {
  const view = checkView(position, "any");
  const options = checkOptions(given, { layouts: "number", goal: "number" });
  const limit = parseLayouts(options.layouts ?? HINT_LAYOUTS);
  const goal = goalOf(options);
  if (isOver(view, goal)) return null;
  const plain = cheapestPlan(view, plainMeasure(view), 0).plan;
  const perfect = perfectPlan(view, goal, limit);
  const plan = perfect?.plan ?? judgedPlan(view, limit);
  const hint = hintAgainst(plain.view, plan, goal);
  const isUnaided = hint.reason === "tidy" && plan.moves.length <= plain.moves.length;
  return {
    ...hint,
    ...(isUnaided && { reason: view.drawn ? "place" : "draw" }),
    ...(view.drawn && { now: prospectsOf(view) }),
    ...(perfect && perfect.chance > 0 && { chance: perfect.chance }),
  };
}

export function isOver(view: View, goal: number): boolean {
  return uncheckedScore(view) >= goal || (view.drawn ? !fitsSomewhere(view.drawn, view) : view.unseen.length === 0);
}

/** A plan's moves with the draw that ends them, unless the game ends first. */
export function finishTurn(plan: Turn, goal: number): Move[] {
  return isOver(plan.view, goal) ? [...plan.moves] : plan.finish();
}

/** A plan, with what it gains on drawing from another table. */
export function hintAgainst(other: View, plan: Turn, goal: number): Hint {
  const [before, after] = [prospectsOf(other), prospectsOf(plan.view)];
  return { moves: finishTurn(plan, goal), reason: gainOf(before, after) ?? "tidy", before, after };
}

/** The plan of perfect fair play, without its draw. Null unless this is an endgame that can be worked out. */
export function perfectPlan(
  view: View,
  goal: number,
  limit: number,
): { plan: Turn; chance: number; endgame: Endgame } | null {
  const endgame = limit < LAYOUTS_OF_STEPS || isOver(view, goal) ? null : endgameAt(view, goal, limit);
  const chance = endgame?.chance(view) ?? null;
  if (!endgame || chance === null) return null;
  // With no win left any plan is perfect, so it may as well be one that places cards.
  let plan = chance > 0 ? endgame.plan(view, Math.min(limit, HINT_LAYOUTS)) : null;
  // What lies further off is mostly a long carry, which the judged plan makes with no search.
  plan ??= judgedPlan(view, Math.min(limit, HINT_LAYOUTS));
  if (endgame.chanceByDrawing(plan.view) !== chance) plan = endgame.plan(view, Number.POSITIVE_INFINITY);
  return plan && { plan, chance, endgame };
}

/** The plan that the expert's value of a table leads to, without its draw. */
export function judgedPlan(view: View, limit: number): Turn {
  // END: nothing moves once the last card is down.
  if (view.unseen.length === 0) return cheapestPlan(view, plainMeasure(view), 0).plan;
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

function gainOf(before: Prospects, after: Prospects): HintReason | null {
  if (after.fits > before.fits) return "odds";
  if (after.held < before.held) return "held";
  return after.emptyPiles > before.emptyPiles ? "space" : null;
}

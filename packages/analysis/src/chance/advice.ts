import type { Engine, Move, Position, View } from "@corner-suite/engine";
import { checkOptions } from "@corner-suite/engine/fields";
import { LayoutSearch, Turn } from "@corner-suite/engine/layout";
import { isAlreadyLost, uncheckedStatus } from "@corner-suite/engine/position";
import { checkView } from "@corner-suite/engine/position-checks";
import { inOrderOf } from "@corner-suite/engine/view";
import { checkEngine } from "../engines.ts";
import { HINT_LAYOUTS, hintPlan, tidyPlan } from "../hints/hint.ts";
import { hintMeasure, plainMeasure } from "../hints/hint-measure.ts";
import { cheapestPlan, stepsBelow } from "../hints/plan.ts";
import { distinctPlans, expertPlan, planOf } from "./plans.ts";
import { type ChanceOptions, DEFAULT_PRECISION, parsePrecision } from "./precision.ts";
import { type Chance, finish, Rollouts } from "./rollouts.ts";

const MOST_OPTIONS = 4;

/** A plan for the rest of a turn, and the chance to win after it. */
export interface AdviceOption extends Chance {
  /** The last is the draw, unless the game ends before it. */
  readonly moves: readonly Move[];
  /** The 95% interval of the best plan's chance less this one's. If it takes in 0, the two cannot be told apart. */
  readonly behind: readonly [low: number, high: number];
}

/** What to play. The fields beside `options` repeat its first entry. */
export interface Advice extends Chance {
  readonly moves: readonly Move[];
  /** Best first; empty once the game is over. */
  readonly options: readonly AdviceOption[];
}

/** The chance that the expert wins from here. The order of a position's stock plays no part. */
export function winChance(engine: Engine, position: Position | View, options?: ChanceOptions): Chance {
  return compare(engine, position, options, (player, view) => [expertPlan(player, view)]).rollouts.chanceOf(0);
}

/** The best plan and its rivals, compared on the same futures. The order of a position's stock plays no part. */
export function advise(engine: Engine, position: Position | View, options?: ChanceOptions): Advice {
  const { plans, rollouts } = compare(engine, position, options, plansWorthTrying);
  const chance = (plan: number): number => rollouts.chanceOf(plan).chance;
  // Where every future ends alike the sample says little, so the plans keep their order.
  const length = (plan: number): number => (chance(plan) % 1 === 0 ? 0 : plans[plan].moves.length);
  const order = [...plans.keys()].sort((a, b) => chance(b) - chance(a) || length(a) - length(b));
  const [best = 0] = order;
  const ranked = order.map((plan) => ({
    moves: plans[plan].finish(),
    ...rollouts.chanceOf(plan),
    behind: rollouts.leadOf(best, plan),
  }));
  return { ...rollouts.chanceOf(best), moves: ranked[0]?.moves ?? [], options: ranked };
}

function compare(
  engine: Engine,
  position: Position | View,
  options: ChanceOptions | undefined,
  plansFor: (player: Engine, view: View) => Turn[],
): { plans: Turn[]; rollouts: Rollouts } {
  const player = checkEngine(engine);
  const view = checkView(position);
  const precision = parsePrecision(checkOptions(options, { precision: "number" }).precision ?? DEFAULT_PRECISION);
  const plans = uncheckedStatus(inOrderOf(view)) === "playing" ? plansFor(player, view) : [];
  const rollouts = new Rollouts(player, plans.length > 0 ? plans.map((plan) => plan.view) : [view], precision);
  finish(rollouts.play());
  return { plans, rollouts };
}

/** The hint's plan, the expert's, the plainest, and the best of those that are a step from the hint's. */
function plansWorthTrying(engine: Engine, view: View): Turn[] {
  const expert = expertPlan(engine, view);
  // By END nothing moves once the last card is down, and a game that is lost goes on only for the score.
  if (view.unseen.length === 0 || isAlreadyLost(inOrderOf(view))) return [expert];
  const plainest = cheapestPlan(view, plainMeasure(view), 0).plan;
  const placements = LayoutSearch.from(view).ring.map((placed) => new Turn(view).follow(view.drawn ? [placed] : []));
  const tidy = tidyPlan(view, HINT_LAYOUTS);
  const further = stepsBelow(tidy.view, hintMeasure(view), Number.POSITIVE_INFINITY, "together").map(({ plan }) =>
    planOf(view, [...tidy.moves, ...plan.moves]),
  );
  // Without pile moves a placement is for good. With them it hardly matters.
  const rivals = view.rules.pileMoves ? [...further, ...placements] : [...placements, ...further];
  return distinctPlans([hintPlan(view, HINT_LAYOUTS), expert, plainest, tidy, ...rivals]).slice(0, MOST_OPTIONS);
}

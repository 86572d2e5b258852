import type { Engine, Move, Position, View } from "@corner-suite/engine";
import { checkOptions } from "@corner-suite/engine/fields";
import { LayoutSearch, Turn } from "@corner-suite/engine/layout";
import { checkView } from "@corner-suite/engine/position-checks";
import { checkEngine, type Goal, goalOf } from "../checks.ts";
import { finishTurn, HINT_LAYOUTS, isOver, judgedPlan, perfectPlan, tidyPlan } from "../hints/hint.ts";
import { hintMeasure, plainMeasure } from "../hints/hint-measure.ts";
import { cheapestPlan, stepsBelow } from "../hints/plan.ts";
import { type Chance, Contest, resultOf, runToEnd, type Sampling } from "./contest.ts";
import { distinctPlans, expertPlan, planOf } from "./plans.ts";
import { type ChanceOptions, DEFAULT_PRECISION, parsePrecision } from "./precision.ts";

const MOST_OPTIONS = 4;
/** Advice may think longer about an endgame than a hint does. */
const ADVICE_LAYOUTS = 10_000;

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

/** The chance to win from here. The order of a position's stock plays no part. */
export function winChance(engine: Engine, position: Position | View, options?: ChanceOptions & Goal): Chance {
  const [sampling, view] = [checkSampling(engine, options), checkView(position)];
  const perfect = perfectPlan(view, sampling.goal, ADVICE_LAYOUTS);
  const contest = new Contest(sampling, [(perfect?.plan ?? expertPlan(engine, view)).view], perfect?.endgame);
  runToEnd(contest.play());
  return contest.chanceOf(0);
}

/** The best plan and its rivals, compared on the same futures. The order of a position's stock plays no part. */
export function advise(engine: Engine, position: Position | View, options?: ChanceOptions & Goal): Advice {
  const [sampling, view] = [checkSampling(engine, options), checkView(position)];
  const { goal } = sampling;
  if (isOver(view, goal)) return { ...new Contest(sampling, [view]).chanceOf(0), moves: [], options: [] };
  const perfect = perfectPlan(view, goal, ADVICE_LAYOUTS);
  const plans = distinctPlans([...(perfect ? [perfect.plan] : []), ...plansWorthTrying(sampling, view)])
    .slice(0, MOST_OPTIONS)
    .filter((plan) => perfect?.endgame.chanceByDrawing(plan.view) !== null);
  const tables = plans.map((plan) => plan.view);
  const contest = new Contest(sampling, tables, perfect?.endgame);
  runToEnd(contest.play());
  const chance = (plan: number): number => contest.chanceOf(plan).chance;
  // Where every future ends alike the sample says little, so the plans keep their order.
  const length = (plan: number): number => (chance(plan) % 1 === 0 ? 0 : plans[plan].moves.length);
  const order = [...plans.keys()].sort((a, b) => chance(b) - chance(a) || length(a) - length(b));
  const ranked = order.map((plan) => ({
    moves: finishTurn(plans[plan], goal),
    ...contest.chanceOf(plan),
    behind: contest.leadOf(order[0], plan),
  }));
  return { ...contest.chanceOf(order[0]), moves: ranked[0].moves, options: ranked };
}

function checkSampling(engine: Engine, given: (ChanceOptions & Goal) | undefined): Sampling {
  checkEngine(engine);
  const options = checkOptions(given, { precision: "number", goal: "number" });
  return { engine, goal: goalOf(options), precision: parsePrecision(options.precision ?? DEFAULT_PRECISION) };
}

/** The hint's plan, the expert's, the plainest, and the best of those that are a step from the hint's. */
function plansWorthTrying({ engine, goal }: Sampling, view: View): Turn[] {
  const expert = expertPlan(engine, view);
  // By END nothing moves once the last card is down, and a game that is lost goes on only for the score.
  if (view.unseen.length === 0 || resultOf(view, goal) === 0) return [expert];
  const plainest = cheapestPlan(view, plainMeasure(view), 0).plan;
  const placements = LayoutSearch.from(view).ring.map((placed) => new Turn(view).follow(view.drawn ? [placed] : []));
  const tidy = tidyPlan(view, HINT_LAYOUTS);
  const further = stepsBelow(tidy.view, hintMeasure(view), Number.POSITIVE_INFINITY, "together").map(({ plan }) =>
    planOf(view, [...tidy.moves, ...plan.moves]),
  );
  // Without pile moves a placement is for good. With them it hardly matters.
  const rivals = view.rules.pileMoves ? [...further, ...placements] : [...placements, ...further];
  return [judgedPlan(view, HINT_LAYOUTS), expert, plainest, tidy, ...rivals];
}

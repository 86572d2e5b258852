import type { Engine, Move, Position } from "@corner-suite/engine";
import { Turn } from "@corner-suite/engine/layout";
import { DRAW } from "@corner-suite/engine/notation";
import { advance } from "@corner-suite/engine/position";
import { uncheckedView } from "@corner-suite/engine/view";
import { distinctPlans, expertPlan } from "../chance/plans.ts";
import { Rollouts } from "../chance/rollouts.ts";
import { gainOf, type Hint } from "../hints/hint.ts";
import { prospectsOf } from "../hints/plan.ts";

/** A mistake gives away at least this share of the chance that there was. */
const REAL_SHARE = 0.05;

/** The chance to win with a better plan, and the chance that a move left. */
export interface ChanceGiven {
  readonly best: number;
  readonly left: number;
}

/** Whether taking one table and not a better gave away a real share of the chance, beyond the sampling noise. */
export function givesAway(rollouts: Rollouts, better: number, taken: number): boolean {
  const [best, left] = [rollouts.chanceOf(better).chance, rollouts.chanceOf(taken).chance];
  return best - left >= REAL_SHARE * best && rollouts.leadOf(better, taken)[0] > 0;
}

/** The expert's plan in place of a move, if the move was a mistake by the chance. */
export function* judgeByChance(
  engine: Engine,
  position: Position,
  move: Move,
  precision: number,
): Generator<null, { safer: Hint; chances: ChanceGiven } | null, undefined> {
  const view = uncheckedView(position);
  const better = expertPlan(engine, view);
  const taken = move === DRAW ? new Turn(view) : expertPlan(engine, uncheckedView(advance(position, move)));
  if (distinctPlans([better, taken]).length === 1) return null;
  const rollouts = new Rollouts(engine, [better.view, taken.view], precision);
  yield* rollouts.play();
  if (!givesAway(rollouts, 0, 1)) return null;
  const [before, after] = [prospectsOf(taken.view), prospectsOf(better.view)];
  return {
    safer: { moves: better.finish(), reason: gainOf(before, after) ?? "tidy", before, after },
    chances: { best: rollouts.chanceOf(0).chance, left: rollouts.chanceOf(1).chance },
  };
}

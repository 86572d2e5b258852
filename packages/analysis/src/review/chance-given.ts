import type { Move, Position } from "@corner-suite/engine";
import { Turn } from "@corner-suite/engine/layout";
import { DRAW } from "@corner-suite/engine/notation";
import { advance } from "@corner-suite/engine/position";
import { uncheckedView } from "@corner-suite/engine/view";
import { Contest } from "../chance/contest.ts";
import { distinctPlans, expertPlan } from "../chance/plans.ts";
import { type Hint, hintAgainst, perfectPlan } from "../hints/hint.ts";
import type { ReviewSettings } from "./settings.ts";

/** The chance to win with a better plan, and the chance that a move left. */
export interface ChanceGiven {
  readonly best: number;
  readonly left: number;
}

/** The best plan in place of a move, if the move was a mistake by the chance. */
export function* judgeByChance(
  settings: ReviewSettings,
  position: Position,
  move: Move,
): Generator<null, { safer: Hint; chances: ChanceGiven } | null, undefined> {
  const { engine, goal, hintLimit } = settings;
  const [view, next] = [position, advance(position, move)].map(uncheckedView);
  const perfect = perfectPlan(view, goal, hintLimit);
  const better = perfect?.plan ?? expertPlan(engine, view);
  const taken = move === DRAW ? new Turn(view) : (perfectPlan(next, goal, hintLimit)?.plan ?? expertPlan(engine, next));
  if (distinctPlans([better, taken]).length === 1) return null;
  const contest = new Contest(settings, [better.view, taken.view], perfect?.endgame);
  yield* contest.play();
  if (!contest.givesAway(0, 1)) return null;
  const [best, left] = [0, 1].map((table) => contest.chanceOf(table).chance);
  return { safer: hintAgainst(taken.view, better, goal), chances: { best, left } };
}

import type { Rules } from "../rule-sets.ts";
import { EMPTY, type Layout, lengthOf, lift, put, type Run, topOf } from "./layout.ts";
import type { Problem } from "./problem.ts";
import type { Space } from "./search.ts";
import type { State } from "./state.ts";

/** A state, with the move of one card that led to it. */
export interface Step extends State {
  readonly rank: number;
  readonly source: Run | "stock" | "held";
  readonly target: Run | "held";
}

/** The game played forward from the position, in steps that can be turned back into moves. */
export interface GameSpace extends Space {
  next(state: State): readonly Step[];
}

/** Every different pile that takes this rank, the builds first. */
export function targetsOf(rules: Rules, layout: Layout, rank: number): Run[] {
  const targets = layout.filter((run, index) => topOf(run) === rank + 1 && isFirstOfItsKind(layout, index));
  if (layout.length < rules.piles) targets.push(EMPTY);
  return targets;
}

/** A pile that takes this rank, by a build if there is one. */
export function firstTargetOf(rules: Rules, layout: Layout, rank: number): Run | undefined {
  for (const run of layout) {
    if (topOf(run) === rank + 1) return run;
  }
  return layout.length < rules.piles ? EMPTY : undefined;
}

export function isFirstOfItsKind(layout: Layout, index: number): boolean {
  return index === 0 || layout[index - 1] !== layout[index];
}

/** SHIFT, but for the move of a lone card to an empty pile, which changes nothing. */
export function shifts({ rules, cardWaits }: Problem, { draws, layout, waste }: State): Step[] {
  const steps: Step[] = [];
  if (!rules.pileMoves || (cardWaits && draws === 0)) return steps;
  for (let from = 0; from < layout.length; from++) {
    if (!isFirstOfItsKind(layout, from)) continue;
    const source = layout[from];
    const rank = topOf(source);
    for (let to = 0; to <= layout.length; to++) {
      const target = to < layout.length ? layout[to] : EMPTY;
      const takesIt =
        target === EMPTY
          ? layout.length < rules.piles && lengthOf(source) > 1
          : topOf(target) === rank + 1 && isFirstOfItsKind(layout, to);
      if (takesIt) steps.push({ draws, layout: put(lift(layout, source), rank, target), waste, rank, source, target });
    }
  }
  return steps;
}

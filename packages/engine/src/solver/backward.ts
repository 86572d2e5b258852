import { topOf } from "../layout/run.ts";
import { Space, STOCK, type Visit } from "./space.ts";
import type { State } from "./state.ts";

/** The game played backward to the position's own draw. The pile moves are the same, since each can be undone. */
export class BackwardSpace extends Space {
  eachStep(state: State, visit: Visit): void {
    this.eachShift(state, visit);
    const { runs } = state;
    const rank = this.problem.ranks[state.draws - 1];
    for (let index = 0; index < runs.length; index++) {
      if (topOf(runs[index]) !== rank || state.repeats(index)) continue;
      this.next.copy(state).lift(runs[index]).draws--;
      visit(this.next, rank, runs[index], STOCK);
    }
  }

  stage(state: State): number {
    return this.problem.ranks.length - state.draws;
  }

  cost(state: State): number {
    return state.pilesInUse;
  }

  override isGoal(state: State): boolean {
    return state.draws === 0;
  }
}

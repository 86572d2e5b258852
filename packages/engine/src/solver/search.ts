import type { Budget } from "./budget.ts";
import { Frontier } from "./frontier.ts";
import type { Space } from "./space.ts";
import { State } from "./state.ts";
import { NO_STATE, StateTable } from "./state-table.ts";

/** A search got `through` to a goal, is `dead` with every state tried, or is still `open`. */
export type Outcome = "through" | "dead" | "open";

/** A best-first search that can be paused and taken up again. */
export class Search {
  readonly space: Space;
  readonly seen = new StateTable();
  /** The most draws of any state met. */
  furthest = 0;
  private readonly starts: Iterator<State, void>;
  private readonly budget: Budget;
  private readonly frontier: Frontier;
  private readonly current: State;
  private currentId = NO_STATE;
  private goalId = NO_STATE;

  constructor(space: Space, starts: Iterator<State, void>, budget: Budget, frontier = new Frontier()) {
    this.space = space;
    this.starts = starts;
    this.budget = budget;
    this.frontier = frontier;
    this.current = new State(space.problem.rules.piles);
  }

  /** Goes on for about this many states. A start is taken only when those before it have led nowhere. */
  run(states: number): Outcome {
    const pauseAt = this.budget.spent + states;
    while (this.goalId === NO_STATE) {
      if (this.budget.spent >= pauseAt) return "open";
      if (this.frontier.size > 0) {
        this.currentId = this.frontier.pop();
        this.space.eachStep(this.seen.read(this.currentId, this.current), this.meet);
      } else {
        const start = this.starts.next();
        if (start.done) return "dead";
        this.currentId = NO_STATE;
        this.meet(start.value);
      }
    }
    return "through";
  }

  /** The numbers in `seen` of the states from a start to the goal. */
  path(): number[] {
    const ids: number[] = [];
    for (let id = this.goalId; id !== NO_STATE; id = this.seen.parentOf(id)) ids.push(id);
    return ids.reverse();
  }

  private readonly meet = (state: State): void => {
    const id = this.seen.add(state, this.currentId);
    if (id === NO_STATE) return;
    this.budget.spend();
    this.furthest = Math.max(this.furthest, state.draws);
    if (this.space.isGoal(state)) this.goalId = id;
    else this.frontier.push(id, this.space.stage(state), this.space.cost(state));
  };
}

import type { Budget } from "./budget.ts";
import type { State } from "./state.ts";
import { NO_STATE, StateTable } from "./state-table.ts";

/** What a search explores. */
export interface Space {
  readonly starts: Iterator<State, void>;
  next(state: State): readonly State[];
  isGoal(state: State): boolean;
  /** A small whole number; the lowest is tried first. It changes the speed of a search, never its outcome. */
  cost(state: State): number;
}

/** A search got `through` to a goal, is `dead` with every state tried, or is still `open`. */
export type Outcome = "through" | "dead" | "open";

/** A best-first search that can be paused and taken up again. */
export class Search {
  /** The most draws of any state met. */
  furthest = 0;
  readonly seen = new StateTable();
  private readonly space: Space;
  private readonly budget: Budget;
  /** The states still to be tried, in a stack for each cost. */
  private readonly waiting: number[][] = [];
  private lowestCost = 0;
  private listed = false;
  private goal = NO_STATE;

  constructor(space: Space, budget: Budget) {
    this.space = space;
    this.budget = budget;
  }

  /** Goes on for about this many states. */
  run(states: number): Outcome {
    const pauseAt = this.budget.spent + states;
    while (this.goal === NO_STATE) {
      if (this.budget.spent >= pauseAt) return "open";
      if (!this.listed) {
        const start = this.space.starts.next();
        if (start.done) this.listed = true;
        else this.meet(start.value, NO_STATE);
        continue;
      }
      const id = this.takeCheapest();
      if (id === undefined) return "dead";
      for (const state of this.space.next(this.seen.get(id))) this.meet(state, id);
    }
    return "through";
  }

  /** The numbers in `seen` of the states from a start to the goal. */
  path(): number[] {
    const ids: number[] = [];
    for (let id = this.goal; id !== NO_STATE; id = this.seen.parentOf(id)) ids.push(id);
    return ids.reverse();
  }

  private meet(state: State, parent: number): void {
    if (this.goal !== NO_STATE) return;
    const id = this.seen.add(state, parent);
    if (id === NO_STATE) return;
    this.budget.spend();
    this.furthest = Math.max(this.furthest, state.draws);
    if (this.space.isGoal(state)) {
      this.goal = id;
      return;
    }
    const cost = this.space.cost(state);
    if (this.waiting.length <= cost) this.waiting.length = cost + 1;
    this.waiting[cost] ??= [];
    this.waiting[cost].push(id);
    this.lowestCost = Math.min(this.lowestCost, cost);
  }

  private takeCheapest(): number | undefined {
    for (; this.lowestCost < this.waiting.length; this.lowestCost++) {
      const id = this.waiting[this.lowestCost]?.pop();
      if (id !== undefined) return id;
    }
    return undefined;
  }
}

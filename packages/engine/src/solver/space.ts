import { EMPTY, lengthOf, type Run, topOf } from "../layout/run.ts";
import { buildsOn } from "../table.ts";
import type { Problem } from "./problem.ts";
import { State } from "./state.ts";

/** Where a card comes from or goes to, if not a pile. */
export const STOCK = -1;
export const HELD = -2;
export type Place = Run | typeof STOCK | typeof HELD;

/** Receives a state, which lasts only for the call, and the move of one card that led to it. */
export type Visit = (next: State, rank: number, source: Place, target: Place) => void;

/** What a search explores: the states of one problem, and the steps between them. */
export abstract class Space {
  readonly problem: Problem;
  /** Where each next state is written. */
  protected readonly next: State;

  constructor(problem: Problem) {
    this.problem = problem;
    this.next = new State(problem.rules.piles);
  }

  abstract eachStep(state: State, visit: Visit): void;

  /** How far on a state is. Like `cost`, it is a small whole number that orders a search and never prunes it. */
  abstract stage(state: State): number;

  /** Among the states of one stage, the cheapest is tried first. */
  abstract cost(state: State): number;

  isGoal(state: State): boolean {
    return state.draws === this.problem.ranks.length;
  }

  /** PLACE: nothing else moves while the position's drawn card waits. */
  protected cardWaits(state: State): boolean {
    return this.problem.cardWaits && state.draws === 0;
  }

  /** SHIFT, but for the move of a lone card to an empty pile, which changes nothing. */
  protected eachShift(state: State, visit: Visit): void {
    if (!this.problem.rules.pileMoves || this.cardWaits(state)) return;
    const { runs, emptyPiles } = state;
    for (let from = emptyPiles; from < runs.length; from++) {
      const source = runs[from];
      if (state.repeats(from)) continue;
      const rank = topOf(source);
      if (emptyPiles > 0 && lengthOf(source) > 1) this.shift(state, source, EMPTY, visit);
      for (let to = emptyPiles; to < runs.length; to++) {
        if (buildsOn(rank, topOf(runs[to])) && !state.repeats(to)) this.shift(state, source, runs[to], visit);
      }
    }
  }

  private shift(state: State, source: Run, target: Run, visit: Visit): void {
    const rank = topOf(source);
    visit(this.next.copy(state).put(rank, target).lift(source), rank, source, target);
  }
}

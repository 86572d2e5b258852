import { KING, SUITS } from "../cards.ts";
import { baseOf, countRanks, type Layout, lengthOf, put, type Run } from "./layout.ts";
import type { Problem } from "./problem.ts";
import { NO_WASTE, type State } from "./state.ts";
import { type GameSpace, type Step, shifts, targetsOf } from "./steps.ts";
import { Wastes } from "./wastes.ts";

/** The rules under which held cards return: WASTE and HAND, with or without pile moves. */
export class HeldSpace implements GameSpace {
  readonly starts: Iterator<State, void>;
  private readonly problem: Problem;
  private readonly wastes: Wastes;

  constructor(problem: Problem) {
    this.problem = problem;
    this.wastes = new Wastes(problem);
    const waste = problem.held.reduce((below, rank) => this.hold(below, rank), NO_WASTE);
    this.starts = [{ draws: 0, layout: problem.layout, waste }].filter((state) => this.hasHope(state)).values();
  }

  next(state: State): Step[] {
    const steps = shifts(this.problem, state).concat(this.heldPlays(state), this.draws(state));
    return steps.filter((step) => this.hasHope(step));
  }

  isGoal({ draws }: State): boolean {
    return draws === this.problem.ranks.length;
  }

  cost({ layout }: State): number {
    return (52 - layout.reduce((sum, run) => sum + lengthOf(run), 0)) * 16 + layout.length;
  }

  private hold(waste: number, rank: number): number {
    return this.problem.rules.unplayable === "waste" ? this.wastes.push(waste, rank) : NO_WASTE;
  }

  private hasHope(state: State): boolean {
    if (this.isGoal(state)) return true;
    if (state.draws > this.wastes.deadlineOf(state.waste)) return false;
    // A king goes only on an empty pile, and under STRICT no pile is ever emptied.
    const { pileMoves, piles } = this.problem.rules;
    return pileMoves || state.layout.filter((run) => baseOf(run) !== KING).length + SUITS.length <= piles;
  }

  /** With pile moves, one placement stands for them all. Without, filling a space on purpose can be the way to win. */
  private placements(layout: Layout, rank: number): Run[] {
    const targets = targetsOf(this.problem.rules, layout, rank);
    return this.problem.rules.pileMoves ? targets.slice(0, 1) : targets;
  }

  private playableRanks({ draws, layout, waste }: State): number[] {
    if (this.problem.rules.unplayable === "waste") return waste === NO_WASTE ? [] : [this.wastes.topOf(waste)];
    const placed = countRanks(layout);
    return this.problem.counts[draws].flatMap((drawn, rank) => (drawn > placed[rank] ? [rank] : []));
  }

  private heldPlays(state: State): Step[] {
    const { draws, layout } = state;
    if (this.problem.cardWaits && draws === 0) return [];
    const waste = this.wastes.pop(state.waste);
    return this.playableRanks(state).flatMap((rank) =>
      this.placements(layout, rank).map(
        (target): Step => ({ draws, layout: put(layout, rank, target), waste, rank, source: "held", target }),
      ),
    );
  }

  private draws(state: State): Step[] {
    const { layout, waste } = state;
    const rank = this.problem.ranks[state.draws];
    const draws = state.draws + 1;
    const targets = this.placements(layout, rank);
    // END: the last draw wins only if it fits and nothing is held.
    const isLast = draws === this.problem.ranks.length;
    if (isLast && (targets.length === 0 || this.playableRanks(state).length > 0)) return [];
    if (targets.length === 0)
      return [{ draws, layout, waste: this.hold(waste, rank), rank, source: "stock", target: "held" }];
    return targets.map((target) => ({
      draws,
      layout: put(layout, rank, target),
      waste,
      rank,
      source: "stock",
      target,
    }));
  }
}

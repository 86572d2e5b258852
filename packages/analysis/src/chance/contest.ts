import type { Engine, View } from "@corner-suite/engine";
import { DECK_SIZE } from "@corner-suite/engine/cards";
import { type Interval, pairedInterval, wilsonInterval } from "@corner-suite/engine/interval";
import { uncheckedStatus } from "@corner-suite/engine/position";
import { uncheckedScore } from "@corner-suite/engine/table";
import { inOrderOf } from "@corner-suite/engine/view";
import type { Endgame } from "../endgame/endgame.ts";

/** Far from the deals that people play and that the expert learned on. */
export const FIRST_FUTURE = 9_000_000_000;
/** Sampling stops only at multiples of this, so an answer does not depend on how the work was divided. */
export const FUTURES_A_STEP = 25;
/** A mistake gives away at least this share of the chance that there was, and at least this much of it. */
const [REAL_SHARE, REAL_LOSS] = [0.05, 0.01];

/** The chance to win: that of perfect fair play, or the share of a sample of futures that the expert wins. */
export interface Chance {
  readonly chance: number;
  /** 95%. */
  readonly interval: readonly [low: number, high: number];
  /** How many orders of the undrawn cards were played; 0 where the chance is exact. */
  readonly futures: number;
  /** True where this is the chance of perfect fair play, with no sampling. */
  readonly exact: boolean;
}

/** Who plays the futures, for what score, and until when. */
export interface Sampling {
  readonly engine: Engine;
  readonly goal: number;
  readonly precision: number;
}

/** The chances of several tables of one turn, each left with a draw. They are all exact, or all from the same futures. */
export class Contest {
  #futures = 0;
  readonly #sampling: Sampling;
  readonly #tables: readonly View[];
  readonly #known: readonly (number | null)[];
  /** For each table, 1 or 0 for each future. */
  readonly #outcomes: number[][];
  readonly #wins: number[];

  constructor(sampling: Sampling, tables: readonly View[], endgame?: Endgame) {
    const results = tables.map((table) => resultOf(table, sampling.goal));
    const exact = tables.map((table, at) => results[at] ?? endgame?.chanceByDrawing(table) ?? null);
    this.#sampling = sampling;
    this.#tables = tables;
    this.#known = exact.includes(null) ? results : exact;
    this.#outcomes = tables.map(() => []);
    this.#wins = tables.map(() => 0);
  }

  get isPrecise(): boolean {
    return this.#tables.every((_, table) => {
      const { chance, interval } = this.chanceOf(table);
      return Math.max(chance - interval[0], interval[1] - chance) <= this.#sampling.precision;
    });
  }

  /** Plays until the chances are precise or there are `most` futures, and pauses after each step. */
  *play(most: number = Number.POSITIVE_INFINITY): Generator<null, void, undefined> {
    while (!this.isPrecise && this.#futures < most) {
      for (const table of this.#tables.keys()) {
        const outcomes = this.#nextOutcomes(table);
        this.#outcomes[table].push(...outcomes);
        for (const outcome of outcomes) this.#wins[table] += outcome;
      }
      this.#futures += FUTURES_A_STEP;
      yield null;
    }
  }

  chanceOf(table: number): Chance {
    const [known, wins, futures] = [this.#known[table], this.#wins[table], this.#futures];
    if (known !== null) return { chance: known, interval: [known, known], futures: 0, exact: true };
    return { chance: wins / Math.max(1, futures), interval: wilsonInterval(wins, futures), futures, exact: false };
  }

  /** How much more often one table wins than another. Most futures end alike, so this is surer than either chance. */
  leadOf(table: number, other: number): Interval {
    const [ours, theirs] = [this.chanceOf(table), this.chanceOf(other)];
    const lead = ours.chance - theirs.chance;
    if (table === other || (ours.exact && theirs.exact)) return [lead, lead];
    const onlyOurs = this.#outcomes[table].filter((won, future) => won > this.#outcomes[other][future]).length;
    return pairedInterval(onlyOurs, onlyOurs - this.#wins[table] + this.#wins[other], this.#futures);
  }

  /** Whether taking one table and not a better gave away a real share of the chance, beyond the sampling noise. */
  givesAway(better: number, taken: number): boolean {
    const [best, left] = [this.chanceOf(better).chance, this.chanceOf(taken).chance];
    return best - left >= Math.max(REAL_SHARE * best, REAL_LOSS) && this.leadOf(better, taken)[0] > 0;
  }

  #nextOutcomes(table: number): Uint8Array {
    const { engine, goal } = this.#sampling;
    const [known, position] = [this.#known[table], this.#tables[table]];
    if (known !== null) return new Uint8Array(FUTURES_A_STEP).fill(known);
    const deals = { from: FIRST_FUTURE + this.#futures, count: FUTURES_A_STEP };
    const winsOnly = goal === DECK_SIZE;
    const { outcomes, scores } = engine.runBatch({ position, deals, player: "expert", drawFirst: true, winsOnly });
    return winsOnly ? outcomes : scores.map((score) => Number(score >= goal));
  }
}

/** 1 or 0 once the goal is reached, or out of reach whatever is played. */
export function resultOf(view: View, goal: number): 0 | 1 | null {
  if (uncheckedScore(view) >= goal) return 1;
  const setAside = view.rules.unplayable === "aside" ? view.held.length : 0;
  return uncheckedStatus(inOrderOf(view)) !== "playing" || DECK_SIZE - setAside < goal ? 0 : null;
}

/** Does at once the work that could have been spread out. */
export function runToEnd<Result>(work: Generator<unknown, Result, undefined>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

import type { Engine, View } from "@corner-suite/engine";
import { type Interval, pairedInterval, wilsonInterval } from "@corner-suite/engine/interval";
import { isAlreadyLost, uncheckedStatus } from "@corner-suite/engine/position";
import { inOrderOf } from "@corner-suite/engine/view";

/** Far from the deals that people play and that the expert learned on. */
export const FIRST_FUTURE = 9_000_000_000;
/** Sampling stops only at multiples of this, so an answer does not depend on how the work was divided. */
export const FUTURES_A_STEP = 25;

/** The share of a sample of futures that the expert wins. */
export interface Chance {
  readonly chance: number;
  /** 95%. */
  readonly interval: readonly [low: number, high: number];
  /** How many orders of the undrawn cards were played; 0 where the result is certain without play. */
  readonly futures: number;
}

/** The expert's games from several tables of one turn, each opening with a draw, on the same futures. */
export class Rollouts {
  futures = 0;
  private readonly engine: Engine;
  private readonly precision: number;
  private readonly tables: readonly View[];
  /** For each table, 1 or 0 for each future. */
  private readonly outcomes: number[][];
  private readonly wins: number[];

  constructor(engine: Engine, tables: readonly View[], precision: number) {
    this.engine = engine;
    this.precision = precision;
    this.tables = tables;
    this.outcomes = tables.map(() => []);
    this.wins = tables.map(() => 0);
  }

  get isPrecise(): boolean {
    return this.tables.every((_, table) => {
      const { chance, interval } = this.chanceOf(table);
      return Math.max(chance - interval[0], interval[1] - chance) <= this.precision;
    });
  }

  /** Plays until the chances are precise or there are `most` futures, and pauses after each step. */
  *play(most: number = Number.POSITIVE_INFINITY): Generator<null, void, undefined> {
    while (!this.isPrecise && this.futures < most) {
      const deals = { from: FIRST_FUTURE + this.futures, count: FUTURES_A_STEP };
      for (const [table, position] of this.tables.entries()) {
        const result = certainResult(position);
        const outcomes =
          result === null
            ? this.engine.runBatch({ position, deals, player: "expert", drawFirst: true, winsOnly: true }).outcomes
            : new Uint8Array(deals.count).fill(result);
        this.outcomes[table].push(...outcomes);
        for (const outcome of outcomes) this.wins[table] += outcome;
      }
      this.futures += deals.count;
      yield null;
    }
  }

  chanceOf(table: number): Chance {
    const result = certainResult(this.tables[table]);
    if (result !== null) return { chance: result, interval: [result, result], futures: 0 };
    const { futures, wins } = this;
    return { chance: wins[table] / Math.max(1, futures), interval: wilsonInterval(wins[table], futures), futures };
  }

  /** How much more often one table wins than another. Most futures end alike, so this is surer than either chance. */
  leadOf(table: number, other: number): Interval {
    const [ours, theirs] = [this.chanceOf(table), this.chanceOf(other)];
    const lead = ours.chance - theirs.chance;
    if (table === other || ours.futures + theirs.futures === 0) return [lead, lead];
    const onlyOurs = this.outcomes[table].filter((won, future) => won > this.outcomes[other][future]).length;
    return pairedInterval(onlyOurs, onlyOurs - this.wins[table] + this.wins[other], this.futures);
  }
}

function certainResult(view: View): 0 | 1 | null {
  const position = inOrderOf(view);
  return isAlreadyLost(position) ? 0 : uncheckedStatus(position) === "won" ? 1 : null;
}

/** Does at once the work that could have been spread out. */
export function finish<Result>(work: Generator<unknown, Result, undefined>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

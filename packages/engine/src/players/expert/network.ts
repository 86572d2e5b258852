import { KING, SUITS } from "../../cards.ts";
import { countSpaces, type Layout } from "../../layout/layout.ts";
import type { RankCounts } from "../../layout/rank-counts.ts";
import { baseOf, EMPTY, topOf } from "../../layout/run.ts";

// One hidden layer, in whole numbers so that both engines agree. Each fact about a position has a row of weights.

export const WIDTH = 16;
/** A value higher by this much doubles the odds of winning. */
export const DOUBLING = 512;
/** A chance of 1. */
export const CERTAIN: number = 1 << 16;

const MOST_SPACES = 7;
const COUNTS_OF_A_RANK = SUITS.length + 1;
const FIRST_COUNT_ROW = (KING * (KING + 1)) / 2;
const FIRST_SPACES_ROW = FIRST_COUNT_ROW + KING * COUNTS_OF_A_RANK;
export const ROWS: number = FIRST_SPACES_ROW + MOST_SPACES + 1;

/** `ROWS` rows of `WIDTH` weights. */
export type Weights = Int16Array;

export function pileRow(pile: number): number {
  return ((baseOf(pile) * (baseOf(pile) - 1)) >> 1) + topOf(pile) - 1;
}

export function countRow(rank: number, count: number): number {
  return FIRST_COUNT_ROW + (rank - 1) * COUNTS_OF_A_RANK + count;
}

export function spacesRow(layout: Layout): number {
  return FIRST_SPACES_ROW + Math.min(countSpaces(layout), MOST_SPACES);
}

/** Values the layouts of one turn, which share their cards to come. */
export class Appraiser {
  /** The hidden layer for the layout last valued, before it is cut off at 0. */
  readonly sums: number[] = new Array<number>(WIDTH).fill(0);
  private readonly shared = new Array<number>(WIDTH).fill(0);
  private readonly weights: Weights;

  constructor(weights: Weights, toCome: RankCounts) {
    this.weights = weights;
    for (let rank = 1; rank <= KING; rank++) this.addRow(this.shared, countRow(rank, toCome[rank]));
  }

  /** The logarithm of the odds of winning, if the rest of the deal passes the bound. Higher is better. */
  value(layout: Layout): number {
    const { sums, shared } = this;
    for (let unit = 0; unit < WIDTH; unit++) sums[unit] = shared[unit];
    this.addRow(sums, spacesRow(layout));
    for (const pile of layout) if (pile !== EMPTY) this.addRow(sums, pileRow(pile));
    let value = 0;
    for (let unit = 0; unit < WIDTH; unit++) value += signOf(unit) * Math.max(0, sums[unit]);
    return value;
  }

  private addRow(sums: number[], row: number): void {
    const { weights } = this;
    for (let unit = 0; unit < WIDTH; unit++) sums[unit] += weights[row * WIDTH + unit];
  }
}

/** Even units speak for a layout, and odd units against it. */
export function signOf(unit: number): number {
  return 1 - 2 * (unit & 1);
}

/** A value as a chance, out of `CERTAIN`. Between whole doublings the odds rise in a straight line. */
export function chanceOf(value: number): number {
  const size = Math.min(Math.abs(value), 16 * DOUBLING);
  const odds = (DOUBLING + (size % DOUBLING)) << Math.floor(size / DOUBLING);
  const lesser = Math.floor((CERTAIN * DOUBLING) / (DOUBLING + odds));
  return value < 0 ? lesser : CERTAIN - lesser;
}

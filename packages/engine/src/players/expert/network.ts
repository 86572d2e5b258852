// One hidden layer, in whole numbers so that both engines agree.

import type { Layout } from "../../layout/layout.ts";
import { baseOf, type Run, topOf } from "../../layout/run.ts";
import type { Unplayable } from "../../rule-sets.ts";
import { pileRow, spacesRow, supplyRows } from "./features.ts";
import type { Supply } from "./supply.ts";
import { HAND_WEIGHTS, STANDARD_WEIGHTS, WASTE_WEIGHTS } from "./weights/index.ts";

export const WIDTH = 32;
/** A value higher by this much doubles the odds of winning. */
export const DOUBLING = 512;
/** A chance of 1. */
export const CERTAIN: number = 1 << 16;
const OUTPUT_SHIFT = 8;

export function weightsFor(unplayable: Unplayable): Int8Array {
  if (unplayable === "waste") return WASTE_WEIGHTS;
  return unplayable === "hand" ? HAND_WEIGHTS : STANDARD_WEIGHTS;
}

/** Values layouts that share a supply. */
export class Appraiser {
  private readonly weights: Int8Array;
  private readonly supplySums = new Int16Array(WIDTH);
  /** The units for the layout last valued, before they are cut off at 0. */
  private readonly sums = new Int16Array(WIDTH);

  constructor(supply: Supply) {
    this.weights = weightsFor(supply.rules.unplayable);
    for (const row of supplyRows(supply)) this.addRow(this.supplySums, row);
  }

  /** The logarithm of the odds of winning by drawing from this layout. Higher is better. */
  value(layout: Layout): number {
    const { sums } = this;
    sums.set(this.supplySums);
    this.addRow(sums, spacesRow(layout));
    for (const pile of layout) this.addRow(sums, pileRow(baseOf(pile), topOf(pile)));
    let total = 0;
    for (let unit = 0; unit < WIDTH; unit++) total += voteOf(unit, sums[unit]);
    return total >> OUTPUT_SHIFT;
  }

  /** The value of the layout last valued, if two of its piles exchange their top ranks. */
  valueAfterExchange(source: Run, target: Run): number {
    const { sums, weights } = this;
    const oldSource = WIDTH * pileRow(baseOf(source), topOf(source));
    const newSource = WIDTH * pileRow(baseOf(source), topOf(target));
    const oldTarget = WIDTH * pileRow(baseOf(target), topOf(target));
    const newTarget = WIDTH * pileRow(baseOf(target), topOf(source));
    let total = 0;
    for (let unit = 0; unit < WIDTH; unit++) {
      const added = weights[newSource + unit] + weights[newTarget + unit];
      total += voteOf(unit, sums[unit] + added - weights[oldSource + unit] - weights[oldTarget + unit]);
    }
    return total >> OUTPUT_SHIFT;
  }

  private addRow(sums: Int16Array, row: number): void {
    const { weights } = this;
    for (let unit = 0; unit < WIDTH; unit++) sums[unit] += weights[row * WIDTH + unit];
  }
}

/** A unit is cut off at 0 and squared. The first half of the units speak for a table, and the second half against it. */
function voteOf(unit: number, sum: number): number {
  // A branch on the sign would be a coin toss.
  const cut = sum & ~(sum >> 31);
  return unit < WIDTH / 2 ? cut * cut : 0 - cut * cut;
}

/** A value as a chance, out of `CERTAIN`. Between whole doublings the odds rise in a straight line. */
export function chanceOf(value: number): number {
  const size = Math.min(Math.abs(value), 16 * DOUBLING);
  const odds = (DOUBLING + (size % DOUBLING)) << Math.floor(size / DOUBLING);
  const lesser = Math.floor((CERTAIN * DOUBLING) / (DOUBLING + odds));
  return value < 0 ? lesser : CERTAIN - lesser;
}

// One hidden layer, in whole numbers so that both engines agree.

import type { Layout } from "../../layout/layout.ts";
import { baseOf, type Run, topOf } from "../../layout/run.ts";
import type { Unplayable } from "../../rule-sets.ts";
import { layoutRows, pileRow, supplyRows } from "./features.ts";
import type { Supply } from "./supply.ts";
import { HAND_WEIGHTS, STANDARD_WEIGHTS, WASTE_WEIGHTS } from "./weights/index.ts";

export const WIDTH = 32;
/** A value higher by this much doubles the odds of winning. */
export const DOUBLING = 512;
/** Above this value a table needs little thought. */
export const SAFE: number = 8 * DOUBLING;
/** A chance of 1. */
export const CERTAIN: number = 1 << 16;
const OUTPUT_SHIFT = 8;
const NO_SUMS = /* @__PURE__ */ new Int16Array(WIDTH);

function weightsFor(unplayable: Unplayable): Int8Array {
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
    this.sumRows(NO_SUMS, supplyRows(supply), this.supplySums);
  }

  /** The logarithm of the odds of winning by drawing from this layout. Higher is better. */
  value(layout: Layout): number {
    const { sums } = this;
    this.sumRows(this.supplySums, layoutRows(layout), sums);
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

  /** Four units at a time stay in registers, where adding row after row to an array would not. */
  private sumRows(start: Int16Array, rows: readonly number[], sums: Int16Array): void {
    const { weights } = this;
    for (let unit = 0; unit < WIDTH; unit += 4) {
      let first = start[unit];
      let second = start[unit + 1];
      let third = start[unit + 2];
      let fourth = start[unit + 3];
      for (let index = 0; index < rows.length; index++) {
        const at = rows[index] * WIDTH + unit;
        first += weights[at];
        second += weights[at + 1];
        third += weights[at + 2];
        fourth += weights[at + 3];
      }
      sums[unit] = first;
      sums[unit + 1] = second;
      sums[unit + 2] = third;
      sums[unit + 3] = fourth;
    }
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

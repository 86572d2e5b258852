// The expert's value of a table. A row of weights is 32 bytes, and the 32 units are four vectors of i16. A table is
// much like the one before it, so the units are kept, and only the rows that differ are replaced.

import { sumOfLanes } from "../../lanes";
import { baseOf, topOf } from "../../layout/runs";
import { pileCount, Unplayable, unplayable } from "../../rule-set";
import { layoutRows, pileRow, RANK_ROWS, supplyRowCount, supplyRows, wasteRow, wasteRowCount } from "./features";

export const WIDTH: i32 = 32;
export const CERTAIN: i32 = 1 << 16;
const DOUBLING: i32 = 512;
/** Above this value a table needs little thought. */
export const SAFE: i32 = 8 * DOUBLING;
const OUTPUT_SHIFT: i32 = 8;

/** The units for the table last valued, before they are cut off at 0. */
export const SUMS: usize = memory.data(2 * WIDTH, 16);
// What is in them.
const LAYOUT_ROWS: usize = memory.data(16, 16);
const SUPPLY_ROWS: usize = memory.data(16, 16);
const WASTE_SUMS: usize = memory.data(2 * WIDTH, 16);
const OLD_ROWS: usize = memory.data(16, 16);

let weights: usize = 0;
let piles: i32 = 0;
/** The measure of the expert's work. */
export let tablesValued: i32 = 0;

export function useWeights(address: usize): void {
  if (address !== weights || pileCount !== piles) restartSums(address);
}

/** Starts from the first row in every lane that counts. */
export function restartSums(address: usize): void {
  weights = address;
  piles = pileCount;
  v128.store(LAYOUT_ROWS, i8x16.splat(0));
  v128.store(SUPPLY_ROWS, i8x16.splat(0));
  for (let unit = 0; unit < WIDTH; unit++) {
    const sum = (piles + 1) * load<i8>(weights + unit) + supplyRowCount() * load<i8>(rowAt(RANK_ROWS) + unit);
    store<i16>(SUMS + 2 * unit, sum);
    store<i16>(WASTE_SUMS + 2 * unit, 0);
  }
}

/** Sets the supply for the calls of `layoutValue` that follow. */
export function expect(undrawn: v128, held: v128): void {
  replaceRows(SUPPLY_ROWS, supplyRows(undrawn, held), rowAt(RANK_ROWS));
  if (unplayable === Unplayable.Waste) replaceWaste(sumOfLanes(held));
}

/** The logarithm of the odds of winning by drawing from this layout. */
export function layoutValue(layout: v128): i32 {
  replaceRows(LAYOUT_ROWS, layoutRows(layout), weights);
  return valueOfSums();
}

/** The value of the table last valued, if two of its piles exchange their top ranks. */
export function valueAfterExchange(source: i32, target: i32): i32 {
  const oldSource = rowAt(pileRow(baseOf(source), topOf(source)));
  const newSource = rowAt(pileRow(baseOf(source), topOf(target)));
  const oldTarget = rowAt(pileRow(baseOf(target), topOf(target)));
  const newTarget = rowAt(pileRow(baseOf(target), topOf(source)));
  return output(
    changedUnits(0, oldSource, newSource, oldTarget, newTarget),
    changedUnits(8, oldSource, newSource, oldTarget, newTarget),
    changedUnits(16, oldSource, newSource, oldTarget, newTarget),
    changedUnits(24, oldSource, newSource, oldTarget, newTarget),
  );
}

/** A value as a chance, out of CERTAIN. Between whole doublings the odds rise in a straight line. */
export function chanceOf(value: i32): i32 {
  const size = min(abs(value), 16 * DOUBLING);
  const odds = (DOUBLING + (size % DOUBLING)) << (size / DOUBLING);
  const lesser = (CERTAIN * DOUBLING) / (DOUBLING + odds);
  return value < 0 ? lesser : CERTAIN - lesser;
}

function rowAt(row: i32): usize {
  return weights + WIDTH * row;
}

function replaceRows(kept: usize, rows: v128, firstRow: usize): void {
  let lanes = i8x16.bitmask(i8x16.ne(v128.load(kept), rows));
  v128.store(OLD_ROWS, v128.load(kept));
  v128.store(kept, rows);
  let first = v128.load(SUMS);
  let second = v128.load(SUMS, 16);
  let third = v128.load(SUMS, 32);
  let fourth = v128.load(SUMS, 48);
  for (; lanes !== 0; lanes &= lanes - 1) {
    const oldRow = firstRow + WIDTH * <i32>load<u8>(OLD_ROWS + ctz(lanes));
    const newRow = firstRow + WIDTH * <i32>load<u8>(kept + ctz(lanes));
    first = i16x8.add(first, i16x8.sub(v128.load8x8_s(newRow), v128.load8x8_s(oldRow)));
    second = i16x8.add(second, i16x8.sub(v128.load8x8_s(newRow, 8), v128.load8x8_s(oldRow, 8)));
    third = i16x8.add(third, i16x8.sub(v128.load8x8_s(newRow, 16), v128.load8x8_s(oldRow, 16)));
    fourth = i16x8.add(fourth, i16x8.sub(v128.load8x8_s(newRow, 24), v128.load8x8_s(oldRow, 24)));
  }
  v128.store(SUMS, first);
  v128.store(SUMS, second, 16);
  v128.store(SUMS, third, 32);
  v128.store(SUMS, fourth, 48);
}

/** A card more or less changes every depth, so the waste is summed anew. */
function replaceWaste(heldCount: i32): void {
  let first = i16x8.splat(0);
  let second = first;
  let third = first;
  let fourth = first;
  for (let depth = wasteRowCount(heldCount) - 1; depth >= 0; depth--) {
    const row = rowAt(wasteRow(heldCount, depth));
    first = i16x8.add(first, v128.load8x8_s(row));
    second = i16x8.add(second, v128.load8x8_s(row, 8));
    third = i16x8.add(third, v128.load8x8_s(row, 16));
    fourth = i16x8.add(fourth, v128.load8x8_s(row, 24));
  }
  replaceWasteUnits(0, first);
  replaceWasteUnits(16, second);
  replaceWasteUnits(32, third);
  replaceWasteUnits(48, fourth);
}

function replaceWasteUnits(at: usize, sums: v128): void {
  v128.store(SUMS + at, i16x8.add(v128.load(SUMS + at), i16x8.sub(sums, v128.load(WASTE_SUMS + at))));
  v128.store(WASTE_SUMS + at, sums);
}

/** Eight of SUMS, with two rows replaced. */
function changedUnits(unit: i32, oldA: usize, newA: usize, oldB: usize, newB: usize): v128 {
  const changeA = i16x8.sub(v128.load8x8_s(newA + unit), v128.load8x8_s(oldA + unit));
  const changeB = i16x8.sub(v128.load8x8_s(newB + unit), v128.load8x8_s(oldB + unit));
  return i16x8.add(v128.load(SUMS + 2 * unit), i16x8.add(changeA, changeB));
}

export function valueOfSums(): i32 {
  return output(v128.load(SUMS), v128.load(SUMS, 16), v128.load(SUMS, 32), v128.load(SUMS, 48));
}

/** The first half of the units speak for a table, and the second half against it. */
function output(first: v128, second: v128, third: v128, fourth: v128): i32 {
  tablesValued++;
  const quarters = i32x4.sub(i32x4.add(squares(first), squares(second)), i32x4.add(squares(third), squares(fourth)));
  const halves = i32x4.add(quarters, i32x4.shuffle(quarters, quarters, 2, 3, 0, 1));
  return (i32x4.extract_lane(halves, 0) + i32x4.extract_lane(halves, 1)) >> OUTPUT_SHIFT;
}

/** Cuts the units off at 0, and adds their squares in pairs. */
function squares(units: v128): v128 {
  const cut = i16x8.max_s(units, i16x8.splat(0));
  return i32x4.dot_i16x8_s(cut, cut);
}

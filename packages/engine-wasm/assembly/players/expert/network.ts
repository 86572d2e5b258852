// The expert's value of a table. A row of weights is 32 bytes, and the 32 units are four vectors of i16.

import { baseOf, topOf } from "../../layout/runs";
import { listLayoutRows, listSupplyRows, pileRow, ROW_LIST_BYTES } from "./features";

export const WIDTH: i32 = 32;
export const CERTAIN: i32 = 1 << 16;
const DOUBLING: i32 = 512;
const OUTPUT_SHIFT: i32 = 8;

const ROW_LIST: usize = memory.data(ROW_LIST_BYTES, 16);
const NO_SUMS: usize = memory.data(2 * WIDTH, 16);
const SUPPLY_SUMS: usize = memory.data(2 * WIDTH, 16);
/** The units for the table last valued, before they are cut off at 0. */
export const SUMS: usize = memory.data(2 * WIDTH, 16);

let weights: usize = 0;
/** The measure of the expert's work. */
export let tablesValued: i32 = 0;

export function useWeights(address: usize): void {
  weights = address;
}

/** Sets the supply for the calls of `layoutValue` that follow. */
export function expect(undrawn: v128, held: v128): void {
  sumRows(NO_SUMS, ROW_LIST, listSupplyRows(undrawn, held, ROW_LIST), SUPPLY_SUMS);
}

/** The logarithm of the odds of winning by drawing from this layout. */
export function layoutValue(layout: v128): i32 {
  sumRows(SUPPLY_SUMS, ROW_LIST, listLayoutRows(layout, ROW_LIST), SUMS);
  return valueOfSums();
}

/** The same for a table that is given as a list of all its rows. */
export function rowsValue(list: usize, count: i32): i32 {
  sumRows(NO_SUMS, list, count, SUMS);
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

function sumRows(start: usize, list: usize, count: i32, sums: usize): void {
  let first = v128.load(start);
  let second = v128.load(start, 16);
  let third = v128.load(start, 32);
  let fourth = v128.load(start, 48);
  for (let index = 0; index < count; index++) {
    const row = rowAt(load<u16>(list + 2 * index));
    first = i16x8.add(first, v128.load8x8_s(row));
    second = i16x8.add(second, v128.load8x8_s(row, 8));
    third = i16x8.add(third, v128.load8x8_s(row, 16));
    fourth = i16x8.add(fourth, v128.load8x8_s(row, 24));
  }
  v128.store(sums, first);
  v128.store(sums, second, 16);
  v128.store(sums, third, 32);
  v128.store(sums, fourth, 48);
}

/** Eight of SUMS, with two rows replaced. */
function changedUnits(unit: i32, oldA: usize, newA: usize, oldB: usize, newB: usize): v128 {
  const changeA = i16x8.sub(v128.load8x8_s(newA + unit), v128.load8x8_s(oldA + unit));
  const changeB = i16x8.sub(v128.load8x8_s(newB + unit), v128.load8x8_s(oldB + unit));
  return i16x8.add(v128.load(SUMS + 2 * unit), i16x8.add(changeA, changeB));
}

function valueOfSums(): i32 {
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

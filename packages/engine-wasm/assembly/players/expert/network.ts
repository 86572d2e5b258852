// The expert's value of a layout. The build copies in the reference's weights, whose rows are 16 i16: two vectors.

import { WEIGHTS } from "../../../build/weights";
import { KING } from "../../cards";
import { laneAt } from "../../lanes";
import { baseOf, countSpaces, filledPiles, topOf } from "../../layout/runs";

const ROW_BYTES: i32 = 32;
const DOUBLING: i32 = 512;
const CERTAIN: i32 = 1 << 16;
const MOST_SPACES: i32 = 7;
const COUNTS_OF_A_RANK: i32 = 5;
const FIRST_COUNT_ROW: i32 = (KING * (KING + 1)) / 2;
const FIRST_SPACES_ROW: i32 = FIRST_COUNT_ROW + KING * COUNTS_OF_A_RANK;

/** The sum of the rows for the cards to come. */
const SHARED: usize = memory.data(ROW_BYTES, 16);

/** Sets the cards still to reach the tableau, a lane a rank, for the calls of `layoutValue` that follow. */
export function expect(toCome: v128): void {
  let low = i16x8.splat(0);
  let high = low;
  for (let rank = 1; rank <= KING; rank++) {
    const row = WEIGHTS + ROW_BYTES * (FIRST_COUNT_ROW + (rank - 1) * COUNTS_OF_A_RANK + laneAt(toCome, rank));
    low = i16x8.add(low, v128.load(row));
    high = i16x8.add(high, v128.load(row, 16));
  }
  v128.store(SHARED, low);
  v128.store(SHARED, high, 16);
}

/** The logarithm of the odds of winning, if the rest of the deal passes the bound. */
export function layoutValue(layout: v128): i32 {
  let row = WEIGHTS + ROW_BYTES * (FIRST_SPACES_ROW + min(countSpaces(layout), MOST_SPACES));
  let low = i16x8.add(v128.load(SHARED), v128.load(row));
  let high = i16x8.add(v128.load(SHARED, 16), v128.load(row, 16));
  for (let piles = filledPiles(layout); piles !== 0; piles &= piles - 1) {
    const pile = laneAt(layout, ctz(piles));
    row = WEIGHTS + ROW_BYTES * (((baseOf(pile) * (baseOf(pile) - 1)) >> 1) + topOf(pile) - 1);
    low = i16x8.add(low, v128.load(row));
    high = i16x8.add(high, v128.load(row, 16));
  }
  const sums = i32x4.add(signedPairs(low), signedPairs(high));
  return (
    i32x4.extract_lane(sums, 0) +
    i32x4.extract_lane(sums, 1) +
    i32x4.extract_lane(sums, 2) +
    i32x4.extract_lane(sums, 3)
  );
}

/** Cuts the units off at 0, and takes each odd one from the even one before it. */
function signedPairs(units: v128): v128 {
  return i32x4.dot_i16x8_s(i16x8.max_s(units, i16x8.splat(0)), i16x8(1, -1, 1, -1, 1, -1, 1, -1));
}

/** A value as a chance, out of CERTAIN. Between whole doublings the odds rise in a straight line. */
export function chanceOf(value: i32): i32 {
  const size = min(abs(value), 16 * DOUBLING);
  const odds = (DOUBLING + (size % DOUBLING)) << (size / DOUBLING);
  const lesser = (CERTAIN * DOUBLING) / (DOUBLING + odds);
  return value < 0 ? lesser : CERTAIN - lesser;
}

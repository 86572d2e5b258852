// Small operations on sixteen byte lanes. A lane stands for a rank or for a pile.

const UNITS: usize = memory.data<u8>([
  0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
]);
const SCRATCH: usize = memory.data(16, 16);

/** 1 in one lane and 0 in the others. */
export function unit(lane: i32): v128 {
  return v128.load(UNITS + 15 - lane);
}

export function laneOf(lanes: v128, lane: i32): i32 {
  v128.store(SCRATCH, lanes);
  return load<u8>(SCRATCH + lane);
}

/** Like `laneOf`, without going through memory. A lane past the last gives 0. */
export function laneAt(vector: v128, lane: i32): i32 {
  return i8x16.extract_lane_u(i8x16.swizzle(vector, i8x16.splat(<i8>lane)), 0);
}

export function withLane(lanes: v128, lane: i32, value: i32): v128 {
  return v128.bitselect(i8x16.splat(<i8>value), lanes, i8x16.neg(unit(lane)));
}

/** A bit for each lane that holds this value. */
export function lanesEqualTo(lanes: v128, value: i32): i32 {
  return i8x16.bitmask(i8x16.eq(lanes, i8x16.splat(<i8>value)));
}

/** A bit for each lane above zero. */
export function positiveLanes(lanes: v128): i32 {
  return i8x16.bitmask(i8x16.neg(lanes));
}

export function sumOfLanes(vector: v128): i32 {
  const quarters = i32x4.extadd_pairwise_i16x8_u(i16x8.extadd_pairwise_i8x16_u(vector));
  const halves = i32x4.add(quarters, i32x4.shuffle(quarters, quarters, 2, 3, 0, 1));
  return i32x4.extract_lane(halves, 0) + i32x4.extract_lane(halves, 1);
}

/** Each lane takes the value of the one below it. */
export function shiftUp(lanes: v128): v128 {
  return i8x16.shuffle(i8x16.splat(0), lanes, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30);
}

/** Each lane takes the value of the one above it. */
export function shiftDown(lanes: v128): v128 {
  return i8x16.shuffle(lanes, i8x16.splat(0), 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16);
}

/** In each lane, the number of the highest set bit at or below it, or 0. */
export function lastSetBit(bits: i32): v128 {
  const weights = i8x16(1, 2, 4, 8, 16, 32, 64, -128, 1, 2, 4, 8, 16, 32, 64, -128);
  const spread = i8x16.swizzle(i16x8.splat(<i16>bits), i8x16(0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1));
  let last = v128.and(
    i8x16.eq(v128.and(spread, weights), weights),
    i8x16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15),
  );
  last = i8x16.max_u(last, i64x2.shl(last, 8));
  last = i8x16.max_u(last, i64x2.shl(last, 16));
  last = i8x16.max_u(last, i64x2.shl(last, 32));
  return i8x16.max_u(last, i8x16.swizzle(last, i8x16(-1, -1, -1, -1, -1, -1, -1, -1, 7, 7, 7, 7, 7, 7, 7, 7)));
}

/** Sorts the lanes, largest first, with a bitonic network. */
export function sortDescending(lanes: v128): v128 {
  let sorted = exchange(lanes, 1, 1);
  sorted = exchange(exchange(sorted, 3, 2), 1, 1);
  sorted = exchange(exchange(exchange(sorted, 7, 4), 2, 2), 1, 1);
  return exchange(exchange(exchange(exchange(sorted, 15, 8), 4, 4), 2, 2), 1, 1);
}

/** Compares each lane with lane xor `partner`. The one whose `upperBit` is set keeps the smaller value. */
function exchange(lanes: v128, partner: i8, upperBit: i8): v128 {
  const numbers = i8x16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
  const other = i8x16.swizzle(lanes, v128.xor(numbers, i8x16.splat(partner)));
  const isUpper = i8x16.eq(v128.and(numbers, i8x16.splat(upperBit)), i8x16.splat(upperBit));
  return v128.bitselect(i8x16.min_u(lanes, other), i8x16.max_u(lanes, other), isUpper);
}

/** Writes the first so many lanes. */
export function storeLanes(address: usize, lanes: v128, count: i32): void {
  if (count === 16) v128.store(address, lanes);
  else for (let lane = 0; lane < count; lane++) store<u8>(address + lane, laneOf(lanes, lane));
}

/** Copies whole vectors. `memory.copy` leaves the module, which costs more than a short block does. */
export function copyBlock(to: usize, from: usize, bytes: i32): void {
  for (let at = 0; at < bytes; at += 16) v128.store(to + at, v128.load(from + at));
}

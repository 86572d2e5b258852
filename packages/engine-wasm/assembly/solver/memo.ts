// What is known of each state, by its whole 16-byte key: an open hash table that grows with the search.

import { allocate } from "../arena";
import { Outcome } from "../budget";

const FIRST_BITS: i32 = 9;
const VACANT: i32 = 0;

let bits: i32 = 0;
let filled: i32 = 0;
let keys: usize = 0;
// A byte a slot: VACANT, or an outcome + 1. Only these bytes need clearing.
let marks: usize = 0;

export function clearMemo(): void {
  filled = 0;
  makeTable(FIRST_BITS);
}

export function recall(key: v128): Outcome {
  const mark = <i32>load<u8>(marks + slotOf(key));
  return mark === VACANT ? Outcome.Unknown : mark - 1;
}

export function remember(key: v128, outcome: Outcome): void {
  put(key, outcome + 1);
  if (++filled > 1 << (bits - 1)) grow();
}

function slotOf(key: v128): i32 {
  const hash =
    <u64>i64x2.extract_lane(key, 0) * 0x9e3779b97f4a7c15 + <u64>i64x2.extract_lane(key, 1) * 0xbf58476d1ce4e5b9;
  let slot = <i32>(hash >> <u64>(64 - bits));
  while (<i32>load<u8>(marks + slot) !== VACANT && v128.any_true(v128.xor(key, v128.load(keys + 16 * slot)))) {
    slot = (slot + 1) & ((1 << bits) - 1);
  }
  return slot;
}

function put(key: v128, mark: i32): void {
  const slot = slotOf(key);
  store<u8>(marks + slot, mark);
  v128.store(keys + 16 * slot, key);
}

function makeTable(slotBits: i32): void {
  bits = slotBits;
  keys = allocate((<usize>16) << bits);
  marks = allocate((<usize>1) << bits);
  for (let at = 0; at < 1 << bits; at += 16) v128.store(marks + at, i8x16.splat(0));
}

function grow(): void {
  const oldSlots = 1 << bits;
  const oldKeys = keys;
  const oldMarks = marks;
  makeTable(bits + (bits < 17 ? 2 : 1));
  for (let slot = 0; slot < oldSlots; slot++) {
    const mark = <i32>load<u8>(oldMarks + slot);
    if (mark !== VACANT) put(v128.load(oldKeys + 16 * slot), mark);
  }
}

// A set of keys of two words each, which are compared whole: an open hash table that grows with the search.

import { allocate } from "../arena";

const FIRST_BITS: i32 = 9;
const KEY_BYTES: i32 = 16;

let bits: i32 = 0;
let filled: i32 = 0;
let keys: usize = 0;
/** A byte a slot, which is 0 if it is vacant. Only these bytes need clearing. */
let marks: usize = 0;

/** Most deals add no key, so the table is made with the first. */
export function clearKeys(): void {
  bits = 0;
  filled = 0;
}

/** The set must not be empty. */
export function hasKey(first: u64, second: u64): bool {
  return load<u8>(marks + slotOf(first, second)) !== 0;
}

export function addKey(first: u64, second: u64): void {
  if (2 * ++filled > 1 << bits) grow();
  put(first, second);
}

function slotOf(first: u64, second: u64): i32 {
  let slot = <i32>((first * 0x9e3779b97f4a7c15 + second * 0xbf58476d1ce4e5b9) >> <u64>(64 - bits));
  while (load<u8>(marks + slot) !== 0) {
    const key = keys + KEY_BYTES * slot;
    if (((load<u64>(key) ^ first) | (load<u64>(key, 8) ^ second)) === 0) break;
    slot = (slot + 1) & ((1 << bits) - 1);
  }
  return slot;
}

function put(first: u64, second: u64): void {
  const slot = slotOf(first, second);
  store<u8>(marks + slot, 1);
  store<u64>(keys + KEY_BYTES * slot, first);
  store<u64>(keys + KEY_BYTES * slot, second, 8);
}

function grow(): void {
  const oldSlots = bits === 0 ? 0 : 1 << bits;
  const oldKeys = keys;
  const oldMarks = marks;
  bits = max(FIRST_BITS, bits + (bits < 17 ? 2 : 1));
  keys = allocate((<usize>KEY_BYTES) << bits);
  marks = allocate((<usize>1) << bits);
  for (let at = 0; at < 1 << bits; at += 16) v128.store(marks + at, i8x16.splat(0));
  for (let slot = 0; slot < oldSlots; slot++) {
    const key = oldKeys + KEY_BYTES * slot;
    if (load<u8>(oldMarks + slot) !== 0) put(load<u64>(key), load<u64>(key, 8));
  }
}

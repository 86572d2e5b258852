// When zones divide, it starts to matter which bases lie under the tops of each part. This lists the choices.

import { allocate } from "../arena";
import { KING } from "../cards";
import { shiftDown, sortDescending } from "../lanes";
import { baseOf, makeRun, topOf } from "../layout/runs";
import { pileLife } from "./guide";
import { zoneLanes } from "./layout";

const ENTRY_BYTES: usize = 32;
const FIRST_CAPACITY: i32 = 256;

// A stack of layouts with their awkwardness, shared by the whole search. It moves when it grows, so callers keep indices.
let entries: usize = 0;
let capacity: i32 = 0;
export let pairingCount: i32 = 0;

// The piles being paired, highest top first. Bases still to hand out are counted in a nibble for each rank.
const PILES: usize = memory.data(16, 16);
const ORIGINAL: usize = memory.data(16, 16);
/** A bit for the last pile of each zone, and of each part. */
let zoneEnds: i32 = 0;
let partEnds: i32 = 0;
let draws: i32 = 0;

export function clearPairings(): void {
  capacity = 0;
  pairingCount = 0;
}

/** Pushes a layout for each way to share the bases of each zone among its parts, which start at `cuts`. */
export function pushPairings(afterDraws: i32, layout: v128, starts: i32, cuts: i32): void {
  const sorted = sortDescending(layout);
  const zones = zoneLanes(sorted, starts);
  const parts = zoneLanes(sorted, starts | cuts);
  draws = afterDraws;
  v128.store(PILES, sorted);
  zoneEnds = i8x16.bitmask(i8x16.ne(zones, shiftDown(zones)));
  partEnds = i8x16.bitmask(i8x16.ne(parts, shiftDown(parts)));
  v128.store(ORIGINAL, sorted);
  pairZonesFrom(0, 0);
}

/** Takes the least awkward of the layouts above `floor` off the stack. */
export function popPairing(floor: i32): v128 {
  const last = entryAt(--pairingCount);
  let best = last;
  // Past a few dozen, finding the best would cost more than it saves.
  for (let index = max(floor, pairingCount - 64); index < pairingCount; index++) {
    if (load<i32>(entryAt(index), 16) < load<i32>(best, 16)) best = entryAt(index);
  }
  const layout = v128.load(best);
  v128.store(best, v128.load(last));
  store<i32>(best, load<i32>(last, 16), 16);
  return layout;
}

export function dropPairings(floor: i32): void {
  pairingCount = floor;
}

/** Goes on with the next zone that is divided. The others keep their piles. */
function pairZonesFrom(index: i32, awkwardness: i32): void {
  const divisions = ((partEnds & ~zoneEnds) >> index) << index;
  if (divisions === 0) {
    push(v128.load(PILES), awkwardness);
    return;
  }
  const first = 32 - clz(zoneEnds & ((divisions & -divisions) - 1));
  const last = first + ctz(zoneEnds >> first);
  let bases: u64 = 0;
  for (let pile = first; pile <= last; pile++) bases += nibble(baseOf(load<u8>(ORIGINAL + pile)));
  pairFrom(first, KING, bases, awkwardness);
}

/** Within a part only the set of bases counts, so they are handed out in falling order. False if they run out. */
function pairFrom(index: i32, highest: i32, bases: u64, awkwardness: i32): bool {
  if (ctz(zoneEnds >> index) === ctz(partEnds >> index)) {
    finishZone(index, bases, awkwardness);
    return true;
  }
  let isPaired = false;
  for (let choices = bases & (nibble(highest + 1) - nibble(topOf(load<u8>(PILES + index)))); choices !== 0; ) {
    const base = highestRank(choices);
    const left = bases - nibble(base);
    const cost = setBase(index, base, left);
    if (!pairFrom(index + 1, (partEnds >> index) & 1 ? KING : base, left, awkwardness + cost)) break;
    isPaired = true;
    choices &= nibble(base) - 1;
  }
  return isPaired;
}

/** The lowest part of a zone takes the bases that are left. */
function finishZone(first: i32, bases: u64, awkwardness: i32): void {
  let index = first;
  let sum = awkwardness;
  for (let left = bases; left !== 0; index++) {
    const base = highestRank(left);
    left -= nibble(base);
    sum += setBase(index, base, left);
  }
  pairZonesFrom(index, sum);
}

/** Returns how awkward the pile is: long-lived piles should have the low tops. */
function setBase(index: i32, base: i32, basesBelow: u64): i32 {
  const top = topOf(load<u8>(PILES + index));
  store<u8>(PILES + index, makeRun(top, base));
  return top * pileLife(draws, base, <i32>(basesBelow >> <u64>(4 * base)) & 15);
}

function push(layout: v128, awkwardness: i32): void {
  if (pairingCount === capacity) {
    capacity = max(FIRST_CAPACITY, 4 * capacity);
    const larger = allocate(ENTRY_BYTES * capacity);
    if (pairingCount > 0) memory.copy(larger, entries, ENTRY_BYTES * pairingCount);
    entries = larger;
  }
  v128.store(entryAt(pairingCount), layout);
  store<i32>(entryAt(pairingCount++), awkwardness, 16);
}

function entryAt(index: i32): usize {
  return entries + ENTRY_BYTES * index;
}

function nibble(rank: i32): u64 {
  return (<u64>1) << (<u64>(4 * rank));
}

function highestRank(bases: u64): i32 {
  return (63 - <i32>clz(bases)) >> 2;
}

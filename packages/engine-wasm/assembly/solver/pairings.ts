// When zones divide, it starts to matter which bases lie under the tops of each part. This lists the choices.

import { allocate } from "../arena";
import { sortDescending } from "./lanes";
import { awkwardness } from "./pile-lives";

const ENTRY_BYTES: usize = 32;
const FIRST_CAPACITY: i32 = 256;

// A stack of layouts with their awkwardness, shared by the whole search. It moves when it grows, so callers keep indices.
let entries: usize = 0;
let capacity: i32 = 0;
export let pairingCount: i32 = 0;

// The piles being paired, highest top first. The bases still to hand out are counted in a nibble for each rank.
const PILES: usize = memory.data(16, 16);
const BASES_OF_ZONE: usize = memory.data(16 * 8, 8);
let pileCount: i32 = 0;
let zoneStarts: i32 = 0;
let partStarts: i32 = 0;
let draws: i32 = 0;

export function clearPairings(): void {
  capacity = 0;
  pairingCount = 0;
}

/** Pushes a layout for each way to share the bases of each zone among its parts, which start at `cuts`. */
export function pushPairings(afterDraws: i32, layout: v128, starts: i32, cuts: i32): void {
  draws = afterDraws;
  zoneStarts = starts;
  partStarts = starts | cuts;
  v128.store(PILES, sortDescending(layout));
  for (pileCount = 0; load<u8>(PILES + pileCount) !== 0; pileCount++) {
    const pile = <i32>load<u8>(PILES + pileCount);
    const pool = poolOf(pile >> 4);
    store<u64>(pool, load<u64>(pool) + nibble(pile & 15));
  }
  pairFrom(0);
  for (let rest = starts; rest !== 0; rest &= rest - 1) store<u64>(poolOf(ctz(rest)), 0);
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

function pairFrom(index: i32): void {
  if (index === pileCount) {
    push(v128.load(PILES));
    return;
  }
  const top = <i32>load<u8>(PILES + index) >> 4;
  const pool = poolOf(top);
  const bases = load<u64>(pool);
  // Within a part only the set of bases counts, so they are handed out in falling order.
  const above = index === 0 ? 0 : <i32>load<u8>(PILES + index - 1);
  const isSamePart = index > 0 && startOf(partStarts, above >> 4) <= top;
  const highest = isSamePart ? above & 15 : 13;
  for (let choices = bases & (nibble(highest + 1) - nibble(top)); choices !== 0; ) {
    const base = <i32>ctz(choices) >> 2;
    choices &= ~(nibble(base + 1) - 1);
    store<u8>(PILES + index, (top << 4) | base);
    store<u64>(pool, bases - nibble(base));
    pairFrom(index + 1);
  }
  store<u64>(pool, bases);
}

function push(layout: v128): void {
  if (pairingCount === capacity) {
    capacity = max(FIRST_CAPACITY, 4 * capacity);
    const larger = allocate(ENTRY_BYTES * capacity);
    if (pairingCount > 0) memory.copy(larger, entries, ENTRY_BYTES * pairingCount);
    entries = larger;
  }
  v128.store(entryAt(pairingCount), layout);
  store<i32>(entryAt(pairingCount++), awkwardness(draws, layout, pileCount), 16);
}

function entryAt(index: i32): usize {
  return entries + ENTRY_BYTES * index;
}

function nibble(rank: i32): u64 {
  return (<u64>1) << (<u64>(4 * rank));
}

function startOf(starts: i32, rank: i32): i32 {
  return 31 - clz(starts & ((2 << rank) - 1));
}

function poolOf(top: i32): usize {
  return BASES_OF_ZONE + 8 * startOf(zoneStarts, top);
}

// When zones divide, it starts to matter which bases lie under the tops of each part. This lists the choices.

import { allocate } from "../arena";
import { KING } from "../cards";
import { lanesEqualTo, sortDescending } from "./lanes";
import { makePile, zoneLanes } from "./layout";
import { pileLife } from "./pile-lives";

const ENTRY_BYTES: usize = 32;
const FIRST_CAPACITY: i32 = 256;

// A stack of layouts with their awkwardness, shared by the whole search. It moves when it grows, so callers keep indices.
let entries: usize = 0;
let capacity: i32 = 0;
export let pairingCount: i32 = 0;

// The piles being paired, highest top first. Bases still to hand out are counted in a nibble for each rank.
const PILES: usize = memory.data(16, 16);
const BASES_OF_ZONE: usize = memory.data(16 * 8, 8);
const ZONE_OF_PILE: usize = memory.data(16, 16);
const PART_OF_PILE: usize = memory.data(16, 16);
let pileCount: i32 = 0;
let draws: i32 = 0;

export function clearPairings(): void {
  capacity = 0;
  pairingCount = 0;
}

/** Pushes a layout for each way to share the bases of each zone among its parts, which start at `cuts`. */
export function pushPairings(afterDraws: i32, layout: v128, starts: i32, cuts: i32): void {
  const sorted = sortDescending(layout);
  draws = afterDraws;
  pileCount = 16 - popcnt(lanesEqualTo(sorted, 0));
  v128.store(PILES, sorted);
  v128.store(ZONE_OF_PILE, zoneLanes(sorted, starts));
  v128.store(PART_OF_PILE, zoneLanes(sorted, starts | cuts));
  let allBases: u64 = 0;
  for (let index = 0; index < pileCount; index++) {
    const base = nibble(load<u8>(PILES + index) & 15);
    store<u64>(poolOf(index), load<u64>(poolOf(index)) + base);
    allBases += base;
  }
  pairFrom(0, KING, allBases, 0);
  for (let index = 0; index < pileCount; index++) store<u64>(poolOf(index), 0);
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

/** Within a part only the set of bases counts, so they are handed out in falling order. False if they run out. */
function pairFrom(index: i32, highest: i32, allBases: u64, awkwardness: i32): bool {
  if (index === pileCount) {
    push(v128.load(PILES), awkwardness);
    return true;
  }
  const top = (<i32>load<u8>(PILES + index)) >> 4;
  const part = load<u8>(PART_OF_PILE + index);
  const endsPart = load<u8>(PART_OF_PILE + index + 1) !== part;
  const pool = poolOf(index);
  const bases = load<u64>(pool);
  let isPaired = false;
  for (let choices = bases & (nibble(highest + 1) - nibble(top)); choices !== 0; ) {
    const base = (63 - <i32>clz(choices)) >> 2;
    const left = allBases - nibble(base);
    store<u8>(PILES + index, makePile(top, base));
    store<u64>(pool, bases - nibble(base));
    // Long-lived piles should have the low tops.
    const cost = top * pileLife(draws, base, (<i32>(left >> <u64>(4 * base))) & 15);
    if (!pairFrom(index + 1, endsPart ? KING : base, left, awkwardness + cost)) break;
    isPaired = true;
    // The lowest part of a zone takes what is left.
    choices &= part === load<u8>(ZONE_OF_PILE + index) ? 0 : nibble(base) - 1;
  }
  store<u64>(pool, bases);
  return isPaired;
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

function poolOf(index: i32): usize {
  return BASES_OF_ZONE + 8 * <i32>load<u8>(ZONE_OF_PILE + index);
}

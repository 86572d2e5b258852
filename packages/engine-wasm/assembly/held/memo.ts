// What the exact search knows of each state. The hash only says where to look: states are compared whole.

import { allocate } from "../arena";
import { DECK_SIZE } from "../cards";
import { Detail } from "./classes";
import { isSameLayout } from "./layout";
import { Waste } from "./waste";

/**
 * With a waste, the layout and the waste fix the number of draws. With a hand, a later draw is never worse for the same
 * layout: the cards drawn in between are in the hand, and can go wherever they would have gone.
 */
@unmanaged
class Finding {
  key: v128;
  waste: Waste;
  lostUpTo: i16;
  wonFrom: i16;
}

const FIRST_SLOTS: u32 = 1024;

/** Open addressing, at most half full. */
let slots: usize = 0;
let slotCount: u32 = 0;
/** Room for the findings that the slots can still take. */
let spare: usize = 0;
let spareEnd: usize = 0;

export function clearMemo(): void {
  slotCount = 0;
  resize(FIRST_SLOTS);
}

/** The finding for a state, which is blank if the state is new. It never moves. */
export function findingOf(layout: v128, waste: Waste, detail: Detail): Finding {
  if (spare === spareEnd) resize(2 * slotCount);
  const key = i8x16.replace_lane(layout, 15, <i8>detail);
  const slot = slotOf(key, waste);
  const known = load<Finding | null>(slot);
  if (known) return known;
  const finding = changetype<Finding>(spare);
  spare += offsetof<Finding>();
  finding.key = key;
  finding.waste = waste;
  finding.lostUpTo = -1;
  finding.wonFrom = <i16>DECK_SIZE;
  store<Finding>(slot, finding);
  return finding;
}

/** The slot of this state, or else the free slot where it belongs. */
function slotOf(key: v128, waste: Waste): usize {
  let index = <u32>mix(mix(mix(changetype<usize>(waste)) ^ i64x2.extract_lane(key, 0)) ^ i64x2.extract_lane(key, 1));
  while (true) {
    const slot = slots + 4 * (index++ & (slotCount - 1));
    const finding = load<Finding | null>(slot);
    if (!finding || (finding.waste === waste && isSameLayout(finding.key, key))) return slot;
  }
}

function mix(bits: u64): u64 {
  const product = bits * 0x9e3779b97f4a7c15;
  return product ^ (product >> 32);
}

function resize(count: u32): void {
  const oldSlots = slots;
  const oldCount = slotCount;
  slotCount = count;
  slots = allocate(4 * count);
  memory.fill(slots, 0, 4 * count);
  for (let index: u32 = 0; index < oldCount; index++) {
    const finding = load<Finding | null>(oldSlots + 4 * index);
    if (finding) store<Finding>(slotOf(finding.key, finding.waste), finding);
  }
  const bytes = ((count - oldCount) / 2) * offsetof<Finding>();
  spare = allocate(bytes);
  spareEnd = spare + bytes;
}

// The states that the search has met. The hash only says where to look: states are compared whole.

import { allocate } from "../arena";
import { Waste } from "./waste";

/** Where a card comes from or goes to, if not a pile. No run has these values. */
export const FROM_STOCK: i32 = 1;
export const HELD: i32 = 2;

/** A position between two draws, and the move that first led to it. A hand is what is drawn and not in the layout. */
@unmanaged
export class State {
  layout: v128;
  waste: Waste;
  parent: State | null;
  /** The state under this one on its stack in the frontier; after a win, the next state on the path. */
  next: State | null;
  draws: u8;
  rank: u8;
  source: u8;
  target: u8;
}

const FIRST_SLOTS: u32 = 1024;

/** Open addressing, at most half full. */
let slots: usize = 0;
let slotCount: u32 = 0;
/** Room for the states that the slots can still take. */
let spare: usize = 0;
let spareEnd: usize = 0;

export function clearStates(): void {
  slotCount = 0;
  resize(FIRST_SLOTS);
}

export function findState(layout: v128, draws: i32, waste: Waste): State | null {
  return load<State | null>(slotOf(layout, draws, waste));
}

/** Adds a state that `findState` does not know. */
export function addState(layout: v128, draws: i32, waste: Waste): State {
  if (spare === spareEnd) resize(2 * slotCount);
  const state = changetype<State>(spare);
  spare += offsetof<State>();
  state.layout = layout;
  state.draws = <u8>draws;
  state.waste = waste;
  store<State>(slotOf(layout, draws, waste), state);
  return state;
}

/** The slot of this state, or else the free slot where it belongs. */
function slotOf(layout: v128, draws: i32, waste: Waste): usize {
  const rest = ((<u64>changetype<usize>(waste)) << 8) | <u64>draws;
  const hash = mix(mix(mix(rest) ^ i64x2.extract_lane(layout, 0)) ^ i64x2.extract_lane(layout, 1));
  let index = <u32>hash;
  while (true) {
    const slot = slots + 4 * (index++ & (slotCount - 1));
    const state = load<State | null>(slot);
    if (!state) return slot;
    if (state.waste === waste && <i32>state.draws === draws && !v128.any_true(v128.xor(state.layout, layout)))
      return slot;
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
    const state = load<State | null>(oldSlots + 4 * index);
    if (state) store<State>(slotOf(state.layout, state.draws, state.waste), state);
  }
  const bytes = ((count - oldCount) / 2) * offsetof<State>();
  spare = allocate(bytes);
  spareEnd = spare + bytes;
}

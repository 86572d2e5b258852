// What the searches have proved about a deal.

import { DECK_SIZE } from "../cards";
import { addKey, clearKeys, hasKey } from "./key-set";
import { crossingsAt } from "./line";

/** Sets a layout's key apart from an outline's, in the nibble below the aces. */
const LAYOUT: u64 = 1;

// A bit for each draw at which one is lost. Most deals never need a key.
let drawsWithOutlines: u64 = 0;
let drawsWithLayouts: u64 = 0;

/** Every state with so many draws, or fewer, is lost. */
export let allLostUpTo: i32 = 0;
/** From this draw on, every probe of layouts would find a win. */
export let probesPassFrom: i32 = 0;

export function rememberAllLost(draws: i32): void {
  allLostUpTo = max(allLostUpTo, draws);
  drawsWithOutlines |= ((<u64>2) << draws) - 1;
}

export function rememberPassedProbe(draws: i32): void {
  probesPassFrom = draws;
}

export function clearMemo(): void {
  allLostUpTo = -1;
  probesPassFrom = DECK_SIZE;
  drawsWithOutlines = 0;
  drawsWithLayouts = 0;
  clearKeys();
}

/** False spares the calls of `isOutlineLost` and `isLayoutLost`. */
export function mayBeKnownLost(draws: i32): bool {
  return (((drawsWithOutlines | drawsWithLayouts) >> draws) & 1) !== 0;
}

export function isOutlineLost(draws: i32, outline: u64): bool {
  return ((drawsWithOutlines >> draws) & 1) !== 0 && (draws <= allLostUpTo || hasKey(keyOf(draws, outline), 0));
}

export function rememberOutline(draws: i32, outline: u64): void {
  drawsWithOutlines |= (<u64>1) << draws;
  addKey(keyOf(draws, outline), 0);
}

/** The layout's crossings are those on the line. */
export function isLayoutLost(draws: i32, outline: u64, starts: u64): bool {
  return (
    ((drawsWithLayouts >> draws) & 1) !== 0 && hasKey(keyOf(draws, outline) | LAYOUT, crossingsAt(draws).key(starts))
  );
}

export function rememberLayout(draws: i32, outline: u64, starts: u64): void {
  drawsWithLayouts |= (<u64>1) << draws;
  addKey(keyOf(draws, outline) | LAYOUT, crossingsAt(draws).key(starts));
}

/** The draws go in the nibbles above the kings. */
function keyOf(draws: i32, outline: u64): u64 {
  return outline | ((<u64>draws) << 56);
}

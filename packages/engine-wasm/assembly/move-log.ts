// The moves that a call hands to the loader, as u16 in the arena.

import { allocate } from "./arena";
import { play } from "./rules";

export let logStart: usize = 0;
export let logLength: i32 = 0;
let capacity: i32 = 0;

export function clearLog(): void {
  logLength = 0;
  capacity = 0;
}

export function logMove(move: i32): void {
  if (logLength === capacity) {
    capacity = max(1024, 2 * capacity);
    const larger = allocate(2 * capacity);
    memory.copy(larger, logStart, 2 * logLength);
    logStart = larger;
  }
  store<u16>(logStart + 2 * logLength++, move);
}

/** Makes a legal move on the table, and logs it. */
export function playAndLog(move: i32): void {
  play(move);
  logMove(move);
}

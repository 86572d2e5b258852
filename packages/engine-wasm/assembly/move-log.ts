// The moves that a call hands to the loader, as u16 in the arena.

import { allocate } from "./arena";
import { rankOf } from "./cards";
import { cardMove, play, targetsOf } from "./rules";
import { drawnCard, pilesToppedBy } from "./table";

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

/** Builds the drawn card on the first pile that takes it, or else puts it on the first empty pile. */
export function placeDrawnCard(): void {
  const hosts = pilesToppedBy(rankOf(drawnCard()) + 1);
  playAndLog(cardMove(drawnCard(), ctz(hosts !== 0 ? hosts : targetsOf(drawnCard()))));
}

// The layout from which each card is drawn, in the game that is being tried or that has won.

import { DECK_SIZE } from "../cards";
import { CROSSINGS_BYTES, Crossings } from "./crossings";
import { ABOVE_KINGS, lowestRank } from "./tally";

const OUTLINES: usize = memory.data(DECK_SIZE * 8, 16);
const CROSSINGS: usize = memory.data((DECK_SIZE + 1) * CROSSINGS_BYTES, 16);

export function outlineAt(draws: i32): u64 {
  return load<u64>(OUTLINES + 8 * draws);
}

export function crossingsAt(draws: i32): Crossings {
  return changetype<Crossings>(CROSSINGS + CROSSINGS_BYTES * draws);
}

/**
 * Draws from a layout whose zones are cut into `parts`, and sets the next crossings. The only start that can be new
 * is the card itself: `cardStart` is its rank if a zone will start there, and 0 if not.
 */
export function extendLine(draws: i32, outline: u64, parts: u64, cardStart: u64): void {
  store<u64>(OUTLINES + 8 * draws, outline);
  const next = crossingsAt(draws + 1);
  next.copy(crossingsAt(draws));
  // With no new start, this sets the crossing above the kings to the 0 that it was: a branch would be a coin toss.
  const start = lowestRank(cardStart | ABOVE_KINGS);
  const nextPart = lowestRank((parts | ABOVE_KINGS) & -start);
  next.set(start, crossingsAt(draws).at(nextPart) + (outline & (nextPart - start)));
}

/** The same, where the draw leaves a single zone, which nothing crosses. */
export function extendLineToOneZone(draws: i32, outline: u64, start: u64): void {
  store<u64>(OUTLINES + 8 * draws, outline);
  crossingsAt(draws + 1).set(start, 0);
}

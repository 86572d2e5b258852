// The numbers that cross the boundary. Each list is in the order of its enum in assembly/.

import type { Status, Verdict } from "@corner-suite/engine";
import type { Refusal } from "@corner-suite/engine/refusal";

export const STATUSES: readonly Status[] = ["playing", "won", "lost"];
export const VERDICTS: readonly Verdict[] = ["unwinnable", "winnable", "unknown"];
/** From 1, since 0 is a legal move. */
export const REFUSALS: readonly Refusal[] = [
  "game-over",
  "must-place",
  "card-in-stock",
  "card-set-aside",
  "no-pile-moves",
  "card-covered",
  "no-such-pile",
  "same-pile",
  "does-not-fit",
];

/** A code that names no card. */
export const MALFORMED_MOVE = 0xff00;
export { decodeMove, encodeMove } from "@corner-suite/engine/packed-moves";

// The numbers that cross the boundary. Each list is in the order of its enum in assembly/.

import type { Move, Status, Verdict } from "@corner-suite/engine";
import { DECK, deckIndexOf } from "@corner-suite/engine/cards";
import { DRAW, makeCardMove, placementOf } from "@corner-suite/engine/notation";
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

const DRAW_CODE = 0xffff;
/** A code that names no card. */
export const MALFORMED_MOVE = 0xff00;

export function encodeMove(move: Move): number {
  if (move === DRAW) return DRAW_CODE;
  const { card, pileIndex } = placementOf(move);
  return (deckIndexOf(card) << 8) | (pileIndex & 255);
}

export function decodeMove(code: number): Move {
  return code === DRAW_CODE ? DRAW : makeCardMove(DECK[code >> 8], code & 255);
}

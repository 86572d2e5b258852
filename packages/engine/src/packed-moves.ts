// A move as sixteen bits, which is how a batch and the engine file give it.

import { DECK, deckIndexOf } from "./cards.ts";
import { DRAW, type Move, makeCardMove, placementOf } from "./notation.ts";

const DRAW_CODE = 0xffff;

export function encodeMove(move: Move): number {
  if (move === DRAW) return DRAW_CODE;
  const { card, pileIndex } = placementOf(move);
  return (deckIndexOf(card) << 8) | (pileIndex & 255);
}

export function decodeMove(code: number): Move {
  return code === DRAW_CODE ? DRAW : makeCardMove(DECK[code >> 8], code & 255);
}

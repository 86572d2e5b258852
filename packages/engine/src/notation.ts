import { type Card, isCard } from "./cards.ts";
import { IllegalMoveError, InputError, quote } from "./errors.ts";

/** A card and the pile that it goes to, counting from 1: `7H-3`. */
export type CardMove = `${Card}-${number}`;
/** A move in notation: `d` for a draw, or a card and a pile. */
export type Move = "d" | CardMove;

export const DRAW = "d";

/** A card move taken apart. `pileIndex` counts from 0. */
export interface Placement {
  readonly card: Card;
  readonly pileIndex: number;
}

export function makeCardMove(card: Card, pileIndex: number): CardMove {
  return `${card}-${pileIndex + 1}`;
}

export function placementOf(move: CardMove): Placement {
  return { card: move.slice(0, 2) as Card, pileIndex: Number(move.slice(3)) - 1 };
}

export function isMove(value: unknown): value is Move {
  return value === DRAW || (typeof value === "string" && /^..-(0|[1-9]\d?)$/.test(value) && isCard(value.slice(0, 2)));
}

/** Checks a move's spelling. `index` is its place in a list of moves, for the error. */
export function parseMove(value: unknown, index = 0): Move {
  if (isMove(value)) return value;
  throw new IllegalMoveError(
    "malformed-move",
    `${quote(value)} is not a move. Write d to draw, or a card and a pile, as in 7H-3.`,
    index,
  );
}

/** Reads moves separated by spaces, and checks their spelling. */
export function parseMoves(text: string): Move[] {
  if (typeof text !== "string") throw new InputError("bad-moves", `Moves to read are a string, not ${quote(text)}.`);
  return text.split(/\s+/).filter(Boolean).map(parseMove);
}

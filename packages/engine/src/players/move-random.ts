import { deckIndexOf } from "../cards.ts";
import { DRAW, type Move, placementOf } from "../notation.ts";
import { splitMix64 } from "../split-mix.ts";

// Frozen: the random player's games depend on every line of this file.

/** A seed and the moves so far, mixed into 64 bits. The deal number has no part in it, since it gives the stock away. */
export type MoveKey = bigint;

/** The key of a game after these moves. */
export function moveKey(seed: number, moves: readonly Move[] = []): MoveKey {
  return moves.reduce(keyAfter, BigInt(seed));
}

/** The key from which deal N of a position starts. Without N, the deals of one position would all open alike. */
export function futureKey(seed: number, deal: number): MoveKey {
  return splitMix64(BigInt(seed) + BigInt(deal))();
}

/** The key one move later. */
export function keyAfter(key: MoveKey, move: Move): MoveKey {
  return splitMix64(key + BigInt(codeOf(move)))();
}

/** Like `Math.random`, but the same key always gives the same numbers. */
export function randomSource(key: MoveKey): () => number {
  const next = splitMix64(key);
  return (): number => Number(next() >> 32n) / 2 ** 32;
}

function codeOf(move: Move): number {
  if (move === DRAW) return 1;
  const { card, pileIndex } = placementOf(move);
  return 16 * (deckIndexOf(card) + 1) + pileIndex + 1;
}

import { parseWhole } from "./checks.ts";
import { advance, type Position, uncheckedLegalMoves } from "./position.ts";

const MAX_PERFT_DEPTH = 200;

export function parseDepth(value: unknown): number {
  return parseWhole(value, { code: "bad-depth", subject: "A perft depth", min: 0, max: MAX_PERFT_DEPTH });
}

/** The number of legal move sequences of exactly this length. */
export function perft(position: Position, depth: number): number {
  if (depth === 0) return 1;
  const moves = uncheckedLegalMoves(position);
  if (depth === 1) return moves.length;
  return moves.reduce((sum, move) => sum + perft(advance(position, move), depth - 1), 0);
}

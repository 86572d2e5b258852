import { legalMoves, type Move, type Position, rankOf, statusOf } from "@corner-suite/engine";
import { keyOf, layoutOf } from "@corner-suite/engine/layout";
import { DRAW } from "@corner-suite/engine/notation";
import { advance } from "@corner-suite/engine/position";

/** A way of searching less than everything. */
export interface Shortcut {
  /** The moves that it tries. The default is all. */
  readonly moves?: (position: Position, legal: Move[]) => Move[];
  /** Positions with one key count as one. */
  readonly key?: (position: Position) => string;
  /** The most moves that it tries between two draws. */
  readonly longestTurn?: number;
}

/** Equal for positions that differ only in suits, or in the order of the piles. */
function mergedKey(position: Position): string {
  const waste = position.rules.unplayable === "hand" ? "" : position.held.map(rankOf);
  return `${position.stock.length} ${position.drawn} ${keyOf(layoutOf(position))} ${waste}`;
}

/** A plain exhaustive search, a draw at a time. It gives null past `limit` positions. */
export function explore(
  start: Position,
  limit: number,
  shortcut: Shortcut = {},
): { wins: boolean; size: number } | null {
  const { moves = (_, legal): Move[] => legal, key = mergedKey, longestTurn = Infinity } = shortcut;
  const seen = new Set([key(start)]);
  let wins = false;
  for (let turn = [{ position: start, length: 0 }]; turn.length > 0; ) {
    const nextTurn: typeof turn = [];
    for (const { position, length } of turn) {
      wins ||= statusOf(position) === "won";
      for (const move of moves(position, legalMoves(position))) {
        const isShift = move !== DRAW && position.drawn === null;
        if (isShift && length >= longestTurn) continue;
        const next = advance(position, move);
        if (seen.size === seen.add(key(next)).size) continue;
        if (seen.size > limit) return null;
        (move === DRAW ? nextTurn : turn).push({ position: next, length: isShift ? length + 1 : 0 });
      }
    }
    turn = nextTurn;
  }
  return { wins, size: seen.size };
}

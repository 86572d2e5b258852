import { applyMove, IllegalMoveError, type Position } from "@corner-suite/engine";
import { startPosition } from "@corner-suite/engine/position";
import { resolveRules } from "@corner-suite/engine/rule-sets";
import type { GameFields } from "@corner-suite/protocol";

/** How far a list of moves gets under the reference rules. */
export interface Replay {
  /** The position after the last legal move. */
  readonly position: Position;
  readonly refusal?: IllegalMoveError;
}

export function replayFrom(start: Position, moves: readonly string[]): Replay {
  let position = start;
  try {
    for (const [index, move] of moves.entries()) position = applyMove(position, move, index);
    return { position };
  } catch (error) {
    if (error instanceof IllegalMoveError) return { position, refusal: error };
    throw error;
  }
}

export function startOf(game: Omit<GameFields, "moves">): Position {
  return startPosition(resolveRules(game), game.cards);
}

export function replay(game: GameFields): Replay {
  return replayFrom(startOf(game), game.moves);
}

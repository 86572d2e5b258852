import { IllegalMoveError, type Position, type View } from "@corner-suite/engine";
import { applyIfLegal } from "@corner-suite/engine/game";
import { checkView } from "@corner-suite/engine/position-checks";
import type { GameFields } from "@corner-suite/protocol";
import { type AnyRequest, hasMoves } from "@corner-suite/protocol/requests";
import { startOf, viewOfBatch } from "@corner-suite/protocol/start";

/** How far a list of moves gets under the reference rules. */
export interface Replay {
  /** The position after the last legal move. */
  readonly position: Position;
  readonly refusal?: IllegalMoveError;
}

export function replayFrom(start: Position, moves: readonly string[]): Replay {
  let position = start;
  try {
    for (const [index, move] of moves.entries()) position = applyIfLegal(position, move, index);
    return { position };
  } catch (error) {
    if (error instanceof IllegalMoveError) return { position, refusal: error };
    throw error;
  }
}

export function replay(game: GameFields): Replay {
  return replayFrom(startOf(game), game.moves);
}

/** What a request is about, if that is one table. */
export function tableOf(request: AnyRequest): Position | View | undefined {
  if (request.op === "turn") return checkView(request.view);
  if (request.op === "batch") return viewOfBatch(request);
  return hasMoves(request) ? replay(request).position : undefined;
}

import type { FairPlayerName } from "../engine.ts";
import { CornerSuiteError } from "../errors.ts";
import type { Move } from "../notation.ts";
import type { Position } from "../position.ts";

export function chooseMoves(
  _position: Position,
  _history: readonly Move[],
  player: FairPlayerName,
  _seed: number,
): Move[] {
  throw new CornerSuiteError("not-built", `The ${player} player is not built yet.`);
}

export function playToEnd(_start: Position, player: FairPlayerName, _seed: number): Position {
  throw new CornerSuiteError("not-built", `The ${player} player is not built yet.`);
}

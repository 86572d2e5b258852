import type { Solution } from "../engine.ts";
import { type Position, statusOf } from "../position.ts";

/** Decides finished games only. */
export function solvePosition(position: Position, _budget: number): Solution {
  const verdict = ({ won: "winnable", lost: "unwinnable", playing: "unknown" } as const)[statusOf(position)];
  return { verdict, moves: [], states: 0 };
}

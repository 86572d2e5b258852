import type { Move } from "@corner-suite/engine";
import { hasMoves, newId, type Play } from "./play.ts";
import { currentOf, keep, spoil, undo } from "./session.ts";
import { gameOf, type State } from "./state.ts";

/** Goes back until `length` moves stand, for play to take another course. The game as it stood joins the recent ones. */
export function goBack(state: State, length: number): State {
  const { play } = gameOf(state);
  if (!hasMoves(play) || play.isSolution) return undo(state, "solution", length);
  // A copy from the last time that has not been played on is used again.
  const twin = state.recent.find((other) => other.id !== play.id && courseOf(other) === courseOf(play));
  const [copied, { id }] = keep(state, { ...play, id: twin?.id ?? newId(), previous: "" });
  const [next, own] = keep({ ...copied, wayBack: id }, play);
  return undo({ ...next, game: { ...gameOf(state), play: own } }, "solution", length);
}

function courseOf({ gameId, record }: Play): string {
  return `${[gameId, ...record.moves, ...record.undone]}`;
}

/** Makes a solution the moves to redo, so that it is stored and saved with the game. */
export function lineUpSolution(state: State, moves: readonly Move[]): State {
  const { play, position } = gameOf(state);
  const record = { ...play.record, undone: moves };
  const joined = play.joined.filter((index) => index < record.moves.length);
  const [next, own] = keep(state, { ...play, record, joined, isSolution: true });
  return spoil({ ...next, game: currentOf(own, position) });
}

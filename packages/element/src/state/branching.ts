import type { Move } from "@corner-suite/engine";
import { hasMoves, isSameGame, newId } from "./play.ts";
import { currentOf, keep, undo } from "./session.ts";
import { gameOf, type State } from "./state.ts";

/**
 * Goes back until `length` moves stand, for play to take another course. The game as it stood joins the recent ones.
 * The game on the table is the one that counts, so that copy does not.
 */
export function goBack(state: State, length: number): State {
  const { play } = gameOf(state);
  if (!hasMoves(play) || play.isSolution) return undo(state, "solution", length);
  const twin = state.recent.find(({ id, record }) => id !== play.id && isSameGame(record, play.record));
  const [copied, { id }] = keep(state, twin ?? { ...play, id: newId(), previous: "", counts: false });
  const [next, own] = keep({ ...copied, wayBack: id }, play);
  return undo({ ...next, game: { ...gameOf(state), play: own } }, "solution", length);
}

/** Makes a solution the moves to redo, so that it is stored and saved with the game. */
export function lineUpSolution(state: State, moves: readonly Move[]): State {
  const { play, position } = gameOf(state);
  const record = { ...play.record, undone: moves };
  const joined = play.joined.filter((index) => index < record.moves.length);
  const [next, own] = keep(state, { ...play, record, joined, isSolution: true, isSpoiled: true });
  return { ...next, game: currentOf(own, position) };
}

import { travel } from "./session.ts";
import { type Change, gameOf, hasGame, type State } from "./state.ts";

/** Pauses a replay where so many of its moves stand. */
export function seekTo(length: number): Change {
  return (state) => (hasGame(state) ? travel({ ...state, line: null }, Math.max(0, length), "user") : state);
}

export function stepBy(moves: number): Change {
  return (state) => seekTo((state.game?.play.record.moves.length ?? 0) + moves)(state);
}

/** At its end, a replay plays again from the start. */
export function playOrPause(state: State): State {
  if (state.line?.isPlaying || !hasGame(state)) return { ...state, line: null };
  const from = gameOf(state).play.record.undone.length > 0 ? state : seekTo(0)(state);
  const moves = gameOf(from).play.record.undone;
  return moves.length > 0 ? { ...from, line: { kind: "solution", moves, done: 0, isPlaying: true } } : from;
}

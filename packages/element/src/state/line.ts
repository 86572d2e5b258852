import type { Move } from "@corner-suite/engine";
import type { GameMoveDetail } from "../events.ts";
import type { Message } from "../texts/words.ts";
import type { Play } from "./play.ts";
import type { CarriedRun, Line, State } from "./state.ts";

export function nextMove({ line }: State): Move | undefined {
  return line?.moves[line.done];
}

/** The run that the line carries next, or is carrying. One that the player has begun by hand goes on card by card. */
export function nextRun({ line }: State): CarriedRun | undefined {
  return line?.runs?.find(({ start, end }) => start === line.done || (line.isCarrying && line.done < end));
}

/** The next step of the line, as it looks on the table. */
export function advisedMove(state: State): Move | undefined {
  return nextRun(state)?.move ?? nextMove(state);
}

export function adviceOf(state: State): Message {
  return nextRun(state)?.advice ?? ((words) => words.advice(nextMove(state) as Move));
}

export function showLine(state: State, line: Omit<Line, "done">): State {
  return { ...state, note: null, line: { ...line, done: 0 } };
}

/** A hint only interrupts a solution. */
export function closeLine(state: State): State {
  return { ...state, line: state.line?.kind === "hint" && state.game ? solutionLine(state.game.play) : null };
}

/** What is left of the solution that a game shows. */
export function solutionLine(play: Play): Line | null {
  const moves = play.record.undone;
  const reason: Message = (words) => words.text("solutionOf", { game: words.title(play) });
  return play.isSolution && moves.length > 0 ? { kind: "solution", moves, reason, done: 0, isPlaying: false } : null;
}

export function setPlaying(state: State, isPlaying: boolean): State {
  return { ...state, line: state.line && { ...state.line, isPlaying } };
}

/** A line lasts as long as the game follows it, whoever makes the moves. */
export function follow(line: Line | null, move: Move, kind: GameMoveDetail["kind"]): Line | null {
  if (!line) return null;
  const { moves, done } = line;
  if (kind === "undo") return done > 0 && line.kind !== "run" ? { ...line, done: done - 1, isPlaying: false } : null;
  return move === moves[done] && done + 1 < moves.length ? { ...line, done: done + 1 } : null;
}

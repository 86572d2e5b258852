import type { Card, Move, Position } from "@corner-suite/engine";
import { DRAW } from "@corner-suite/engine/notation";
import { refusalOf } from "@corner-suite/engine/refusal";
import { heldCardsReturn } from "@corner-suite/engine/rule-sets";
import { fitsSomewhere, movableCards } from "@corner-suite/engine/table";
import { message } from "../texts/words.ts";
import { nextMove, nextRun, setPlaying } from "./line.ts";
import { refuse } from "./notices.ts";
import { rowOf, withRow } from "./profile.ts";
import { timeAfter } from "./recent.ts";
import { type MoveSource, playMove, redo } from "./session.ts";
import type { Settings } from "./settings.ts";
import {
  type Change,
  gameOf,
  hasGame,
  isPlaying,
  isWatched,
  NEW_MOMENT,
  type State,
  setting,
  tableOf,
} from "./state.ts";
import { obviousTarget, targetsOf } from "./targets.ts";

const SOURCES = { hint: "auto", solution: "solution", run: "user" } as const;

/** The gate that all of the player's input passes. A run is one action, so it arrives before the next one starts. */
export function gate(change: Change): Change {
  return (state) => {
    let next = state;
    while (next.line?.kind === "run" || next.line?.isCarrying) next = step(next);
    return change(next);
  };
}

/** Plays a move that was made on the table, or says why not. */
export function attempt(state: State, move: Move, source: MoveSource = "user", joins = false): State {
  if (!hasGame(state)) return state;
  const position = tableOf(state);
  const refusal = isPlaying(state) ? refusalOf(position, move) : "game-over";
  if (refusal) return refuse(state, (words) => words.refusal(refusal, move, position));
  if (leavesSolution(state, move)) return refuse(setPlaying(state, false), message("leavesSolution"));
  const change: Change = (now) => playMove(now, move, source, joins);
  if (move !== DRAW || !wouldStrand(state)) return change(state);
  return refuse(setPlaying(state, false), message("strand"), { label: message("drawAnyway"), change });
}

/** One stray tap would wipe out the rest of a solution, so it has to be closed first. */
export function leavesSolution(state: State, move?: Move): boolean {
  return state.line?.kind === "solution" && move !== nextMove(state);
}

/** Makes the next move of the line. The moves that carry a run are undone together. */
export function step(state: State): State {
  const { line } = state;
  if (!line) return state;
  if (isWatched(state)) return isPlaying(state) ? redo(state, "auto") : { ...state, line: null };
  const joins = line.kind === "run" ? line.done > 0 : line.isCarrying;
  const isCarrying = line.done + 1 < (nextRun(state)?.end ?? 0);
  return attempt({ ...state, line: { ...line, isCarrying } }, nextMove(state) as Move, SOURCES[line.kind], joins);
}

/** The automatic draw. It never follows an undo, which it would cancel, nor cuts into a line of moves. */
export function drawIfSafe(state: State, joins: boolean): State {
  const position = tableOf(state);
  if (!isPlaying(state) || !setting(state, "autoDraw") || state.line || position.drawn) return state;
  if (gameOf(state).play.record.undone.length > 0 || wouldStrand(state)) return state;
  if (!position.stock.every((card) => fitsSomewhere(card, position))) return state;
  // Where the player could have done something else, Undo stops at that table.
  return playMove(state, DRAW, "auto", joins && !canRearrange(position));
}

function canRearrange(position: Position): boolean {
  const isOfUse = (card: Card): boolean => obviousTarget(position, card, targetsOf(position, card)) !== undefined;
  return movableCards(position).some(isOfUse);
}

/** `undefined` hands the setting back to its attribute. */
export function changeSetting<Name extends keyof Settings>(state: State, name: Name, value?: Settings[Name]): State {
  const { time, value: chosen } = rowOf(state.profile, "settings", name);
  const change = { time: timeAfter(time), value: `${value ?? ""}` };
  const profile = change.value === chosen ? state.profile : withRow(state.profile, "settings", name, change);
  return { ...state, profile, interaction: NEW_MOMENT.interaction, mayDraw: name === "autoDraw" ? "alone" : null };
}

function wouldStrand(state: State): boolean {
  const { stock, held, rules } = tableOf(state);
  return stock.length === 1 && held.length > 0 && heldCardsReturn(rules);
}

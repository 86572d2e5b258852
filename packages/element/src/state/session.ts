import type { Move, Position } from "@corner-suite/engine";
import { applyMove, positionOf, snapshotOf } from "@corner-suite/engine/game";
import { seek } from "@corner-suite/engine/record";
import type { GameDetail, GameEndDetail, GameHintDetail, GameMoveDetail, GameStartDetail } from "../events.ts";
import { follow, nextMove } from "./line.ts";
import { announce, emit } from "./notices.ts";
import type { Play } from "./play.ts";
import { type Current, gameOf, NEW_MOMENT, type State } from "./state.ts";
import { count } from "./statistics.ts";

export type MoveSource = GameMoveDetail["source"];

/** Puts a game on the table, or clears it. */
export function start(state: State, play: Play | null, reason: GameStartDetail["reason"] = "deal"): State {
  const left = state.game?.play.begun && state.game.snapshot.status === "playing" ? end(state, "abandoned") : state;
  const next = { ...left, ...NEW_MOMENT, line: null, game: play && currentOf(play) };
  if (!play) return next;
  const mayDraw = play.record.moves.length === 0;
  const started = emit({ ...next, mayDraw }, { type: "game-start", detail: { ...detailOf(next), reason } });
  return announce(started, (words) => words.text("started", { game: words.title(play) }));
}

/** Throws if the move is not legal. `joins` makes it one undo step with the move before. */
export function playMove(state: State, move: string, source: MoveSource, joins = false): State {
  const { play, position } = gameOf(state);
  const index = play.record.moves.length;
  const next = applyMove(position, move, index);
  const record = { ...play.record, moves: [...play.record.moves, move as Move], undone: [] };
  const joined = [...play.joined.filter((other) => other < index), ...(joins && index > 0 ? [index] : [])];
  const isOpeningDraw = source === "auto" && index === 0;
  const game = currentOf({ ...play, record, joined, begun: play.begun || !isOpeningDraw }, next);
  return advise(moved({ ...state, mayDraw: true }, game, { move: move as Move, kind: "play", source }));
}

/** Takes back one step, or every move after the first `keep`. */
export function undo(state: State, source: MoveSource, keep?: number): State {
  const { record, joined, undos } = gameOf(state).play;
  const stop = keep ?? record.moves.findLastIndex((_, index) => index === 0 || !joined.includes(index));
  if (stop < 0 || stop >= record.moves.length) return state;
  return travel(amend(state, { undos: undos + 1 }), stop, source);
}

export function redo(state: State, source: MoveSource): State {
  const { record, joined } = gameOf(state).play;
  let stop = record.moves.length + 1;
  while (joined.includes(stop)) stop++;
  return record.undone.length > 0 ? travel(state, stop, source) : state;
}

/** Notes that help was shown. */
export function helped(state: State, kind: GameHintDetail["kind"]): State {
  const { hints, counts } = gameOf(state).play;
  const next = amend(state, { hints: hints + 1, counts: counts && kind !== "solution" });
  return emit(next, { type: "game-hint", detail: { ...detailOf(next), kind } });
}

/** Changes what is remembered about the game, but not its moves. */
function amend(state: State, change: Partial<Omit<Play, "record">>): State {
  const game = gameOf(state);
  return { ...state, game: { ...game, play: { ...game.play, ...change } } };
}

/** Undoes or redoes move by move, until `stop` moves stand. */
function travel(state: State, stop: number, source: MoveSource): State {
  const { record } = gameOf(state).play;
  const moves = [...record.moves, ...record.undone];
  const kind = stop < record.moves.length ? "undo" : "redo";
  let next = state;
  for (let made = record.moves.length; made !== Math.min(stop, moves.length); ) {
    const move = moves[kind === "undo" ? --made : made++];
    next = moved(next, currentOf({ ...gameOf(next).play, record: seek(record, made) }), { move, kind, source });
  }
  return advise(next);
}

function moved(state: State, game: Current, step: Omit<GameMoveDetail, keyof GameDetail>): State {
  const [profile, play] = count(state.profile, game.play, game.snapshot);
  const line = follow(state.line, step.move, step.kind);
  const next = { ...state, ...NEW_MOMENT, profile, line, game: { ...game, play } };
  const detail = { ...detailOf(next), ...step };
  const told = announce(emit(next, { type: "game-move", detail }), (words) => words.happened(detail));
  const { status } = game.snapshot;
  return status === "playing" ? told : announce(end(told, status), (words) => words.ending(game.snapshot).join(" "));
}

function advise(state: State): State {
  const move = nextMove(state);
  return move && !state.line?.isPlaying ? announce(state, (words) => words.advice(move)) : state;
}

function end(state: State, result: GameEndDetail["result"]): State {
  const { play, snapshot } = gameOf(state);
  const { hints, undos, ended } = play;
  const detail = { ...detailOf(state), result, score: snapshot.score, hints, undos, first: !ended };
  return emit(amend(state, { ended: true }), { type: "game-end", detail });
}

function detailOf(state: State): GameDetail {
  const { play, snapshot } = gameOf(state);
  return { gameId: play.id, record: play.record, position: snapshot };
}

/** The record and the snapshot are handed to the page, which must not be able to change the game through them. */
function currentOf(play: Play, position: Position = positionOf(play.record)): Current {
  deepFreeze(play.record);
  return { play, position, snapshot: deepFreeze(snapshotOf(position)) };
}

function deepFreeze<Value>(value: Value): Value {
  if (!Object.isFrozen(value)) Object.values(Object.freeze(value) as object).forEach(deepFreeze);
  return value;
}

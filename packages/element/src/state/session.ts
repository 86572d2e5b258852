import type { Move, Position } from "@corner-suite/engine";
import { applyIfLegal, positionOf, uncheckedSnapshot } from "@corner-suite/engine/game";
import { seek } from "@corner-suite/engine/record";
import type { GameDetail, GameEndDetail, GameHintDetail, GameMoveDetail, GameStartDetail } from "../events.ts";
import { adviceOf, follow, solutionLine } from "./line.ts";
import { announce, emit } from "./notices.ts";
import { isSameDeal, type Play } from "./play.ts";
import { newestOf, timeAfter } from "./recent.ts";
import { type Current, gameOf, NEW_MOMENT, type State } from "./state.ts";
import { count } from "./statistics.ts";

export type MoveSource = GameMoveDetail["source"];
type StartReason = GameStartDetail["reason"];

/** Leaves the game on the table for another, or for none. A visit becomes the player's own game only at a move. */
export function start(state: State, play: Play | null, reason: StartReason = "deal", isVisit = false): State {
  const { game, recent } = state;
  const isAbandoned = game?.play.begun && !game.play.wasWon && game.snapshot.status === "playing";
  const wayBack = recent.find(({ id }) => id === game?.play.id)?.id ?? recent[0]?.id ?? null;
  const left = { ...(isAbandoned ? end(state, "abandoned", game.play.counts) : state), wayBack };
  if (!play) return { ...left, ...NEW_MOMENT, line: null, game: null };
  const next = isVisit
    ? setTable(left, play, reason)
    : setTable(...keep(left, { ...play, previous: game?.play.id ?? state.wayBack ?? "" }), reason);
  const mayDraw = play.record.moves.length === 0 ? "alone" : null;
  return announce({ ...next, mayDraw }, (words) => words.text("started", { game: words.title(play) }));
}

/** Shows a game as it stands, and tells the page. */
export function setTable(state: State, play: Play, reason: StartReason): State {
  const next = { ...state, ...NEW_MOMENT, line: solutionLine(play), game: currentOf(play) };
  return emit(next, { type: "game-start", detail: { ...detailOf(next), reason } });
}

/** Throws if the move is not legal. `joins` makes it one undo step with the move before. */
export function playMove(state: State, move: string, source: MoveSource, joins = false): State {
  const { play, position } = gameOf(state);
  const { moves, undone } = play.record;
  const index = moves.length;
  const next = applyIfLegal(position, move, index);
  const isSolution = play.isSolution && move === undone[0];
  const record = { ...play.record, moves: [...moves, move as Move], undone: isSolution ? undone.slice(1) : [] };
  const joined = [...play.joined.filter((other) => other < index), ...(joins ? [index] : [])];
  const isOpeningDraw = source === "auto" && index === 0;
  const game = currentOf({ ...play, record, joined, isSolution, begun: play.begun || !isOpeningDraw }, next);
  return advise(moved({ ...state, mayDraw: "joined" }, game, { move: move as Move, kind: "play", source }));
}

/** Takes back one step, or every move after the first `length`. */
export function undo(state: State, source: MoveSource, length?: number): State {
  const { record, joined, undos } = gameOf(state).play;
  const stop = length ?? record.moves.findLastIndex((_, index) => index === 0 || !joined.includes(index));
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
  const next = amend(state, { hints: gameOf(state).play.hints + 1 });
  return emit(next, { type: "game-hint", detail: { ...detailOf(next), kind } });
}

/** Changes what is remembered about the game, but not its moves. So it does not make this copy the newer. */
export function amend(state: State, change: Partial<Play>): State {
  const game = gameOf(state);
  const play = { ...game.play, ...change, record: game.play.record };
  const recent = state.recent.map((other) => (other.id === play.id ? play : other));
  return { ...state, recent, game: { ...game, play } };
}

/** Makes a game the player's own. Whoever has seen a deal's solution knows it in every sitting at that deal. */
export function keep(state: State, play: Play): [State, Play] {
  const { recent } = state;
  const isSpoiled = [play, ...recent].some((other) => other.isSpoiled && isSameDeal(other.record, play.record));
  const kept = { ...play, time: timeAfter(recent[0]?.time), isSpoiled, counts: play.counts && !isSpoiled };
  return [{ ...state, recent: newestOf([kept, ...recent]) }, kept];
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
  // The automatic first draw does not make a table that is being looked at the player's own.
  const isLooking = !game.play.begun && step.source === "auto" && !state.recent.some(({ id }) => id === game.play.id);
  const [kept, uncounted] = isLooking ? [state, game.play] : keep(state, game.play);
  const [profile, play] = count(state.profile, uncounted, game.snapshot);
  const line = follow(state.line, step.move, step.kind) ?? (state.line && solutionLine(play));
  const wayBack = play.isSolution || !play.begun || step.source === "solution" ? state.wayBack : null;
  const next = amend({ ...kept, ...NEW_MOMENT, chance: state.chance, profile, line, wayBack, game }, play);
  const detail = { ...detailOf(next), ...step };
  const told = announce(emit(next, { type: "game-move", detail }), (words) => words.happened(detail));
  const { status } = game.snapshot;
  if (status === "playing") return told;
  return announce(end(told, status, uncounted.counts), (words) => words.ending(game.snapshot).join(" "));
}

function advise(state: State): State {
  const { line } = state;
  return line && !line.isPlaying && !line.isCarrying ? announce(state, adviceOf(state)) : state;
}

function end(state: State, result: GameEndDetail["result"], counts: boolean): State {
  const { play, snapshot } = gameOf(state);
  const { hints, undos, ended, wasWon } = play;
  const detail = { ...detailOf(state), result, score: snapshot.score, hints, undos, first: !ended, counts };
  return emit(amend(state, { ended: true, wasWon: wasWon || result === "won" }), { type: "game-end", detail });
}

function detailOf(state: State): GameDetail {
  const { play, snapshot } = gameOf(state);
  return { gameId: play.id, record: play.record, position: snapshot };
}

/** The record and the snapshot are handed to the page, which must not be able to change the game through them. */
export function currentOf(play: Play, position: Position = positionOf(play.record)): Current {
  deepFreeze(play.record);
  return { play, position, snapshot: deepFreeze(uncheckedSnapshot(position)) };
}

function deepFreeze<Value>(value: Value): Value {
  if (!Object.isFrozen(value)) Object.values(Object.freeze(value) as object).forEach(deepFreeze);
  return value;
}

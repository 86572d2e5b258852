import type { Move, Position } from "@corner-suite/engine";
import { applyIfLegal, uncheckedPosition, uncheckedSnapshot } from "@corner-suite/engine/game";
import { DRAW } from "@corner-suite/engine/notation";
import { hasReachedGoal, seek } from "@corner-suite/engine/record";
import { refusalError } from "@corner-suite/engine/refusal-wording";
import type { GameDetail, GameEndDetail, GameHintDetail, GameMoveDetail, GameStartDetail } from "../events.ts";
import { elapsedOf } from "./clock.ts";
import { attemptOf, enter, enterLeaving, enterMove, entryOf, whyUncounted } from "./ledger.ts";
import { allowance } from "./limits.ts";
import { adviceOf, follow, solutionLine } from "./line.ts";
import { announce, emit } from "./notices.ts";
import { type Current, hasMoves, newId, type Play } from "./play.ts";
import { newestOf, timeAfter } from "./recent.ts";
import { gameOf, isPlaying, isWatched, NEW_MOMENT, type State } from "./state.ts";

export type MoveSource = GameMoveDetail["source"];
type StartReason = GameStartDetail["reason"];

/** Leaves the game on the table for another, or for none. A visit becomes the player's own game only at a move. */
export function start(state: State, play: Play | null, reason: StartReason = "deal", isVisit = false): State {
  if (play && isWatched(state)) return watch(state, play, reason);
  const { game, recent } = state;
  const wayBack =
    recent.find((other) => other.id === game?.play.id && hasMoves(other))?.id ?? recent.find(hasMoves)?.id;
  const left = { ...(game ? leave(state, play) : state), wayBack: wayBack ?? null };
  if (!play) return { ...left, ...NEW_MOMENT, line: null, game: null };
  const next = isVisit
    ? setTable(left, play, reason)
    : setTable(...keep(left, { ...play, previous: game?.play.id ?? state.wayBack ?? "" }), reason);
  const mayDraw = play.record.moves.length === 0 ? "alone" : null;
  return announce({ ...next, mayDraw }, (words) => words.text("started", { game: words.title(play) }));
}

/** Shows a copy of a game, so that the player's own stays as it is. A replay opens before the first move. */
function watch(state: State, play: Play, reason: StartReason): State {
  const record = state.attributes.mode === "replay" ? seek(play.record, 0) : play.record;
  const copy = { ...play, id: newId(), record, isSolution: false, begun: false };
  return setTable({ ...state, wayBack: null, panel: null, lesson: null }, copy, reason);
}

/** A game is not abandoned for another course of itself, but the one that was under way has ended. */
function leave(state: State, next: Play | null): State {
  const { play, status } = gameOf(state);
  if (play.id === next?.id) return state;
  const profile = enterLeaving(state.profile, play, timeAfter(state.recent[0]?.time));
  const left = amend({ ...state, profile }, { elapsed: elapsedOf(state) });
  const isAbandoned = play.begun && !play.wasWon && status === "playing" && play.gameId !== next?.gameId;
  return isAbandoned ? end(left, "abandoned") : left;
}

/** Shows a game as it stands, and tells the page. */
export function setTable(state: State, play: Play, reason: StartReason): State {
  const next = { ...state, ...NEW_MOMENT, line: solutionLine(play), game: currentOf(play) };
  return emit(next, { type: "game-start", detail: { ...detailOf(next), reason } });
}

/** Throws if the move is not legal. `joins` makes it one undo step with the move before. */
export function playMove(state: State, move: string, source: MoveSource, joins = false): State {
  const { play, position, status, snapshot } = gameOf(state);
  const { moves, undone } = play.record;
  const index = moves.length;
  if (status !== snapshot.status) throw refusalError("game-over", position, move as Move, index);
  const next = applyIfLegal(position, move, index);
  const isSolution = play.isSolution && move === undone[0];
  const record = { ...play.record, moves: [...moves, move as Move], undone: isSolution ? undone.slice(1) : [] };
  const joined = [...play.joined.filter((other) => other < index), ...(joins ? [index] : [])];
  const isOpeningDraw = source === "auto" && index === 0;
  const game = currentOf({ ...play, record, joined, isSolution, begun: play.begun || !isOpeningDraw }, next);
  // Whoever rearranges the piles may want to go on, so no card is drawn for them.
  const mayDraw = move === DRAW || position.drawn ? "joined" : null;
  return advise(moved({ ...state, mayDraw }, game, { move: move as Move, kind: "play", source }));
}

/** Takes back one step, or every move after the first `length`. */
export function undo(state: State, source: MoveSource, length?: number): State {
  const { record, joined } = gameOf(state).play;
  const stop = length ?? record.moves.findLastIndex((_, index) => index === 0 || !joined.includes(index));
  if (stop < 0 || stop >= record.moves.length) return state;
  if (source !== "solution" && allowance(state, "undo") === 0) return state;
  return travel(isWatched(state) ? state : countUse(state, "undos"), stop, source);
}

export function redo(state: State, source: MoveSource): State {
  const { record, joined } = gameOf(state).play;
  let stop = record.moves.length + 1;
  while (joined.includes(stop)) stop++;
  return record.undone.length > 0 && isPlaying(state) ? travel(state, stop, source) : state;
}

/** Notes that help was shown. Looking at a review changes nothing. */
export function helped(state: State, kind: GameHintDetail["kind"]): State {
  const next = kind === "review" ? state : countUse(state, "hints");
  return emit(next, { type: "game-hint", detail: { ...detailOf(next), kind } });
}

function countUse(state: State, what: "hints" | "undos"): State {
  const { play } = gameOf(state);
  return { ...state, profile: enter(state.profile, play, { [what]: entryOf(state.profile, play)[what] + 1 }) };
}

/** Whoever has seen a deal's solution knows it in every game of that deal. */
export function spoil(state: State): State {
  const { play } = gameOf(state);
  const { profile } = state;
  return entryOf(profile, play).isSpoiled ? state : { ...state, profile: enter(profile, play, { isSpoiled: true }) };
}

/** Changes what is remembered about the game, but not its moves. So it does not make this copy the newer. */
export function amend(state: State, change: Partial<Play>): State {
  const game = gameOf(state);
  const play = { ...game.play, ...change, record: game.play.record };
  const recent = state.recent.map((other) => (other.id === play.id ? play : other));
  return { ...state, recent, game: { ...game, play } };
}

/** Makes a game the player's own. One that is only dealt does not outrank those that another device may bring. */
export function keep(state: State, play: Play): [State, Play] {
  const last = state.recent[0]?.time ?? 0;
  const kept = { ...play, time: hasMoves(play) ? timeAfter(last) : last + 1 };
  return [{ ...state, recent: newestOf([kept, ...state.recent]) }, kept];
}

/** Undoes or redoes move by move, until `stop` moves stand. */
export function travel(state: State, stop: number, source: MoveSource): State {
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
  const { play, status } = game;
  const line = follow(state.line, step.move, step.kind) ?? (state.line && solutionLine(play));
  const wayBack = play.isSolution || !play.begun || step.source === "solution" ? state.wayBack : null;
  const shown = { ...state, ...NEW_MOMENT, chance: state.chance, line, wayBack, game };
  // The automatic first draw does not make a table that is being looked at the player's own.
  const isLooking = !play.begun && step.source === "auto" && !isKept(state, play);
  const next = isLooking || isWatched(state) ? shown : remember(play.isSolution ? spoil(shown) : shown);
  const detail = { ...detailOf(next), ...step };
  const told = announce(emit(next, { type: "game-move", detail }), (words) => words.happened(detail));
  if (status === "playing" || isWatched(state)) return told;
  return announce(end(told, status), (words) => words.ending(gameOf(told)).join(" "));
}

function isKept({ recent }: State, play: Play): boolean {
  return recent.some(({ id }) => id === play.id);
}

/** Keeps the game on the table after a move, and counts it. */
function remember(state: State): State {
  const game = gameOf(state);
  const uncounted = whyUncounted(state.profile, game.play);
  const [next, play] = keep(state, { ...game.play, uncounted, elapsed: elapsedOf(state) });
  const finalScore = game.status === "playing" ? null : game.snapshot.score;
  return {
    ...next,
    game: { ...game, play },
    profile: play.begun ? enterMove(next.profile, play, finalScore) : next.profile,
  };
}

function advise(state: State): State {
  const { line } = state;
  return line && !line.isPlaying && !line.isCarrying && !isWatched(state) ? announce(state, adviceOf(state)) : state;
}

function end(state: State, result: GameEndDetail["result"]): State {
  const { play, snapshot } = gameOf(state);
  const { hints, undos } = entryOf(state.profile, play);
  const figures = { score: snapshot.score, hints, undos, seconds: play.elapsed / 1000 };
  const attempt = attemptOf(state.profile, play);
  const standing = { attempt, first: !play.ended, counts: !play.uncounted };
  // The player's own game is an attempt even if it came with its moves, and ends without another.
  const profile = isKept(state, play) ? enter(state.profile, play, { attempt }) : state.profile;
  const next = amend({ ...state, profile }, { ended: true, wasWon: play.wasWon || result === "won" });
  return emit(next, { type: "game-end", detail: { ...detailOf(state), result, ...figures, ...standing } });
}

function detailOf(state: State): GameDetail {
  const { play, snapshot } = gameOf(state);
  return { gameId: play.gameId, record: play.record, position: snapshot };
}

/** The record and the snapshot are handed to the page, which must not be able to change the game through them. */
export function currentOf(play: Play, position: Position = uncheckedPosition(play.record)): Current {
  deepFreeze(play.record);
  const snapshot = deepFreeze(uncheckedSnapshot(position));
  return { play, position, snapshot, status: hasReachedGoal(play.record, snapshot) ? "won" : snapshot.status };
}

function deepFreeze<Value>(value: Value): Value {
  if (!Object.isFrozen(value)) Object.values(Object.freeze(value) as object).forEach(deepFreeze);
  return value;
}

import type { GameRecord, Move, Position, Snapshot } from "@corner-suite/engine";
import { InputError } from "@corner-suite/engine/errors";
import { applyMove, positionOf, snapshotOf } from "@corner-suite/engine/game";
import { seek } from "@corner-suite/engine/record";
import type { GameDetail, GameEndDetail, GameEvent, GameHintDetail, GameStartDetail, MoveSource } from "../events.ts";
import type { Play } from "./play.ts";

/** The game on the table. */
export interface Current {
  readonly play: Play;
  readonly position: Position;
  readonly snapshot: Snapshot;
}

/** Holds the game and its history. Each action runs to its end, and then reports all that happened at once. */
export class Session {
  current: Current | null = null;
  readonly #report: (events: GameEvent[]) => void;
  readonly #events: GameEvent[] = [];

  constructor(report: (events: GameEvent[]) => void) {
    this.#report = report;
  }

  get game(): Current {
    if (this.current) return this.current;
    throw new InputError("no-game", "There is no game on the table. Mend the attributes, or call newGame().");
  }

  /** Puts a game on the table, or clears it. */
  start(play: Play | null, reason: GameStartDetail["reason"] = "deal"): void {
    if (this.current?.play.begun && this.current.snapshot.status === "playing") this.#end("abandoned");
    this.current = play && currentOf(play, positionOf(play.record));
    if (play) this.#events.push({ type: "game-start", detail: { ...this.#detail(), reason } });
    this.#flush();
  }

  /** `joins` makes the move one undo step with the move before. */
  play(move: string, source: MoveSource, joins = false): void {
    const { play, position } = this.game;
    const index = play.record.moves.length;
    const next = applyMove(position, move, index);
    const record = { ...play.record, moves: [...play.record.moves, move as Move], undone: [] };
    const joined = [...play.joined.filter((other) => other < index), ...(joins && index > 0 ? [index] : [])];
    const isOpeningDraw = source === "auto" && index === 0;
    this.current = currentOf({ ...play, record, joined, begun: play.begun || !isOpeningDraw }, next);
    this.#moved(move as Move, "play", source);
    this.#flush();
  }

  /** Takes back one step, or every move after the first `keep`. */
  undo(source: MoveSource, keep?: number): void {
    const { record, joined, undos } = this.game.play;
    if (record.moves.length === 0) return;
    const stop = keep ?? record.moves.findLastIndex((_, index) => index === 0 || !joined.includes(index));
    this.amend({ undos: undos + 1 });
    for (let index = record.moves.length - 1; index >= stop; index--) {
      this.#seek(seek(record, index));
      this.#moved(record.moves[index], "undo", source);
    }
    this.#flush();
  }

  redo(source: MoveSource): void {
    const { record, joined } = this.game.play;
    for (const [offset, move] of record.undone.entries()) {
      const index = record.moves.length + offset;
      if (offset > 0 && !joined.includes(index)) break;
      this.#seek(seek(record, index + 1));
      this.#moved(move, "redo", source);
    }
    this.#flush();
  }

  /** Notes that help was shown. */
  helped(kind: GameHintDetail["kind"]): void {
    const { hints, counts } = this.game.play;
    this.amend({ hints: hints + 1, counts: counts && kind !== "solution" });
    this.#events.push({ type: "game-hint", detail: { ...this.#detail(), kind } });
    this.#flush();
  }

  /** Changes what is remembered about the game, but not its moves. */
  amend(change: Partial<Omit<Play, "record">>): void {
    this.current = { ...this.game, play: { ...this.game.play, ...change } };
  }

  #seek(record: GameRecord): void {
    this.current = currentOf({ ...this.game.play, record }, positionOf(record));
  }

  #moved(move: Move, kind: "play" | "undo" | "redo", source: MoveSource): void {
    this.#events.push({ type: "game-move", detail: { ...this.#detail(), move, kind, source } });
    const { status } = this.game.snapshot;
    if (status !== "playing") this.#end(status);
  }

  #end(result: GameEndDetail["result"]): void {
    const { play, snapshot } = this.game;
    const { hints, undos, ended } = play;
    const detail = { ...this.#detail(), result, score: snapshot.score, hints, undos, first: !ended };
    this.#events.push({ type: "game-end", detail });
    this.amend({ ended: true });
  }

  #detail(): GameDetail {
    const { play, snapshot } = this.game;
    return { gameId: play.id, record: play.record, position: snapshot };
  }

  #flush(): void {
    this.#report(this.#events.splice(0));
  }
}

/** The record and the snapshot are handed to the page, which must not be able to change the game through them. */
function currentOf(play: Play, position: Position): Current {
  deepFreeze(play.record);
  return { play, position, snapshot: deepFreeze(snapshotOf(position)) };
}

function deepFreeze<Value>(value: Value): Value {
  if (!Object.isFrozen(value)) Object.values(Object.freeze(value) as object).forEach(deepFreeze);
  return value;
}

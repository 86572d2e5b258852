import type { GameRecord, Move, Snapshot } from "@corner-suite/engine";

/** What every event about a game carries. */
export interface GameDetail {
  /** The same through a game's moves, undos and reloads. A restart is another game. */
  readonly gameId: string;
  readonly record: GameRecord;
  readonly position: Snapshot;
}

/** A game was dealt, restarted, loaded or resumed. */
export interface GameStartDetail extends GameDetail {
  readonly reason: "deal" | "restart" | "load" | "resume";
}

/** One move was played, undone or redone. */
export interface GameMoveDetail extends GameDetail {
  readonly move: Move;
  readonly kind: "play" | "undo" | "redo";
  /** `auto` is an automatic draw, or a hint that the element plays. */
  readonly source: "user" | "auto" | "solution" | "api";
}

/** Help was shown. */
export interface GameHintDetail extends GameDetail {
  readonly kind: "hint" | "winnable" | "solution" | "review";
}

/** A game was won, lost, or left for another. */
export interface GameEndDetail extends GameDetail {
  readonly result: "won" | "lost" | "abandoned";
  readonly score: number;
  /** How often help was shown in this game. */
  readonly hints: number;
  readonly undos: number;
  /** How long the game has taken, whether or not the timer is shown. */
  readonly seconds: number;
  /** 1 for the first game of this deal that the element remembers. */
  readonly attempt: number;
  /** False if this game has ended before. */
  readonly first: boolean;
  /** False if the statistics leave this result out: a second win, a puzzle, a loaded game, or a deal whose solution was seen. */
  readonly counts: boolean;
}

/** An attribute, a link or a stored game was refused. */
export interface GameErrorDetail {
  readonly code: string;
  readonly message: string;
}

/** The element's events by name. All of them bubble and cross shadow roots. */
export interface CornerSuiteEventMap {
  "game-start": CustomEvent<GameStartDetail>;
  "game-move": CustomEvent<GameMoveDetail>;
  "game-hint": CustomEvent<GameHintDetail>;
  "game-end": CustomEvent<GameEndDetail>;
  "game-error": CustomEvent<GameErrorDetail>;
  "game-save": CustomEvent<Record<never, never>>;
}

/** An event that waits to be sent. */
export type GameEvent = {
  [Type in keyof CornerSuiteEventMap]: { readonly type: Type; readonly detail: CornerSuiteEventMap[Type]["detail"] };
}[keyof CornerSuiteEventMap];

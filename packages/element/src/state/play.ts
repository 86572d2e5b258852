import type { Grade } from "@corner-suite/analysis";
import type { GameRecord } from "@corner-suite/engine";

/** How a game came to be dealt. */
export interface Origin {
  /** The deal's grade, where it is known to be winnable. */
  readonly grade: Grade | null;
  /** The date of a daily deal. */
  readonly date: string | null;
  /** The kind of deal that "New game" gives after this one. */
  readonly next: Grade | "random";
}

/** One sitting at a deal: its record, and what the element remembers about it. It is stored as it stands. */
export interface Play extends Origin {
  readonly id: string;
  readonly record: GameRecord;
  /** The indices of the moves that undo and redo take together with the move before. */
  readonly joined: readonly number[];
  readonly hints: number;
  readonly undos: number;
  /** Whether the player has moved. Only then is the game counted, or can it be abandoned. */
  readonly begun: boolean;
  readonly ended: boolean;
  /** Whether the statistics have it as a game played. */
  readonly counted: boolean;
  /** Whether a win would still count: not after a first win, a look at the solution, or a load. */
  readonly counts: boolean;
}

export function newPlay(record: GameRecord, { grade, date, next }: Origin): Play {
  // randomUUID is missing on pages that are served over plain HTTP.
  const id = Array.from(crypto.getRandomValues(new Uint32Array(3)), (part) => part.toString(36)).join("-");
  const flags = { begun: false, ended: false, counted: false, counts: true };
  return { id, record, grade, date, next, joined: [], hints: 0, undos: 0, ...flags };
}

/** A game from elsewhere, which the statistics leave out. */
export function importedPlay(record: GameRecord, next: Origin["next"]): Play {
  return { ...newPlay(record, { grade: null, date: null, next }), begun: record.moves.length > 0, counts: false };
}

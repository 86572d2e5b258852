import type { Grade } from "@corner-suite/analysis";
import { GRADES } from "@corner-suite/analysis/grades";
import type { GameRecord } from "@corner-suite/engine";
import { type Fields, withDefaults } from "../json.ts";

/** What is known of a deal beyond its cards. */
export interface Origin {
  /** The deal's grade, where it is known to be winnable. */
  readonly grade: Grade | null;
  /** The date of a daily deal. */
  readonly date: string | null;
}

/** A game as it goes into a file, and comes out again. */
export interface SavedGame extends Origin {
  readonly record: GameRecord;
  /** The indices of the moves that undo and redo take together with the move before. */
  readonly joined: readonly number[];
  /** Whether the moves to redo are a solution, which playing them does not wipe out. */
  readonly isSolution: boolean;
}

/** The kind of deal that "New game" gives. */
export type DealKind = Grade | "random";

/** One sitting at a deal: its record, and what the element remembers about it. It is stored as it stands. */
export interface Play extends SavedGame {
  readonly id: string;
  /** The id of the game that the player left for this one. */
  readonly previous: string;
  /** When it was last taken up or moved in. Of two copies, the later is the newer. */
  readonly time: number;
  /** The milliseconds on its timer. */
  readonly elapsed: number;
  readonly next: DealKind;
  readonly hints: number;
  readonly undos: number;
  /** Whether the player has moved. Only then is the game counted, or can it be abandoned. */
  readonly begun: boolean;
  readonly ended: boolean;
  readonly wasWon: boolean;
  /** Whether a solution of this deal has been shown, in this sitting or another. */
  readonly isSpoiled: boolean;
  /** Whether the statistics have it as a game played. */
  readonly counted: boolean;
  /** Whether a win would still count: not after a first win, a look at the solution, or a load. */
  readonly counts: boolean;
}

export function newId(): string {
  // randomUUID is missing on pages that are served over plain HTTP.
  return Array.from(crypto.getRandomValues(new Uint32Array(3)), (part) => part.toString(36)).join("-");
}

export function newPlay(record: GameRecord, { grade, date }: Origin, next: DealKind): Play {
  const figures = { time: 0, elapsed: 0, hints: 0, undos: 0 };
  const flags = { begun: false, ended: false, wasWon: false, isSpoiled: false, counted: false, counts: true };
  return { id: newId(), previous: "", record, grade, date, next, joined: [], isSolution: false, ...figures, ...flags };
}

/** A game from elsewhere, which the statistics leave out. */
export function importedPlay(saved: SavedGame, next: DealKind): Play {
  const begun = saved.record.moves.length > 0;
  return { ...newPlay(saved.record, saved, next), ...saved, begun, isSpoiled: saved.isSolution, counts: false };
}

/** What a file, a link or the storage says of a game. None of it is needed to play, so a bad field is passed over. */
export function savedGame(record: GameRecord, { grade, date, joined, isSolution }: Fields): SavedGame {
  const length = record.moves.length + record.undone.length;
  return {
    record,
    grade: gradeOrNull(grade),
    date: typeof date === "string" && /^\d{4}-\d\d-\d\d$/.test(date) ? date : null,
    joined: Array.isArray(joined) ? joined.filter((index) => Number.isInteger(index) && index < length) : [],
    isSolution: isSolution === true,
  };
}

export function storedPlay(record: GameRecord, fields: Fields): Play {
  const saved = savedGame(record, fields);
  const next = fields.next === "random" ? "random" : (gradeOrNull(fields.next) ?? "easy");
  return { ...withDefaults(fields, newPlay(record, saved, next)), ...saved, next };
}

/** The automatic first draw is no move of the player's. */
export function hasMoves({ record, begun }: Play): boolean {
  return record.moves.length + record.undone.length > (begun ? 0 : 1);
}

export function isSameDeal(one: GameRecord, other: GameRecord): boolean {
  return `${one.cards}` === `${other.cards}`;
}

export function isSameGame(one: GameRecord, other: GameRecord): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

function gradeOrNull(value: unknown): Grade | null {
  return GRADES.find((grade) => grade === value) ?? null;
}

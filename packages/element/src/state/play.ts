import type { Grade } from "@corner-suite/analysis";
import { GRADES } from "@corner-suite/analysis/grades";
import type { GameRecord, Position, Snapshot, Status } from "@corner-suite/engine";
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
  /** The milliseconds that it has taken. */
  readonly elapsed: number;
}

/** The kind of deal that "New game" gives. */
export type DealKind = Grade | "random";

const REASONS = ["loaded", "solution", "puzzle", "again"] as const;

/** One sitting at a deal: its record, and what the element remembers about it. It is stored as it stands. */
export interface Play extends SavedGame {
  readonly id: string;
  /** Shared by a game and the copies that are kept when it takes another course, so that it counts once. */
  readonly gameId: string;
  /** The id of the game that the player left for this one. */
  readonly previous: string;
  /** When it was last taken up or moved in. Of two copies, the later is the newer. */
  readonly time: number;
  readonly next: DealKind;
  /** Whether the player has moved. Only then is the game counted, or can it be abandoned. */
  readonly begun: boolean;
  readonly ended: boolean;
  readonly wasWon: boolean;
  /** Why the statistics leave it out, as of its last move. Null if they count it. */
  readonly uncounted: (typeof REASONS)[number] | null;
}

/** The game on the table. */
export interface Current {
  readonly play: Play;
  readonly position: Position;
  readonly snapshot: Snapshot;
  /** The snapshot's status, unless a goal has been reached: that wins. */
  readonly status: Status;
}

export function newId(): string {
  // randomUUID is missing on pages that are served over plain HTTP.
  return Array.from(crypto.getRandomValues(new Uint32Array(3)), (part) => part.toString(36)).join("-");
}

export function newPlay(record: GameRecord, { grade, date }: Origin, next: DealKind): Play {
  const id = newId();
  const saved = savedGame(record, { grade, date });
  const flags = { begun: false, ended: false, wasWon: false };
  return { id, gameId: id, previous: "", ...saved, time: 0, next, ...flags, uncounted: null };
}

/** A game from elsewhere, which the statistics leave out. */
export function importedPlay(saved: SavedGame, next: DealKind): Play {
  return { ...newPlay(saved.record, saved, next), ...saved, begun: saved.record.moves.length > 0, uncounted: "loaded" };
}

/** What a file, a link or the storage says of a game. None of it is needed to play, so a bad field is passed over. */
export function savedGame(record: GameRecord, fields: Fields): SavedGame {
  const { grade, date, joined } = fields;
  const length = record.moves.length + record.undone.length;
  return {
    record,
    grade: gradeOrNull(grade),
    date: typeof date === "string" && /^\d{4}-\d\d-\d\d$/.test(date) ? date : null,
    joined: Array.isArray(joined) ? joined.filter((index) => Number.isInteger(index) && index < length) : [],
    ...withDefaults(fields, { isSolution: false, elapsed: 0 }),
  };
}

/** A stored game whose record has been checked. */
export function storedPlay(fields: Fields): Play {
  const record = fields.record as GameRecord;
  const saved = savedGame(record, fields);
  const next = fields.next === "random" ? "random" : (gradeOrNull(fields.next) ?? "easy");
  const uncounted = REASONS.find((reason) => reason === fields.uncounted) ?? null;
  return { ...withDefaults(fields, newPlay(record, saved, next)), ...saved, next, uncounted };
}

/** The automatic first draw is no move of the player's. */
export function hasMoves({ record, begun }: Play): boolean {
  return record.moves.length + record.undone.length > (begun ? 0 : 1);
}

export function isSameDeal(one: GameRecord, other: GameRecord): boolean {
  return one.start === other.start && `${one.cards}` === `${other.cards}`;
}

export function isSameGame(one: GameRecord, other: GameRecord): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

function gradeOrNull(value: unknown): Grade | null {
  return GRADES.find((grade) => grade === value) ?? null;
}

import { InputError } from "@corner-suite/engine/errors";
import { parseRecord } from "@corner-suite/engine/saved-game";
import { type Fields, fieldsOf, jsonOrNull, withDefaults } from "../json.ts";
import { hasMoves, storedPlay } from "../state/play.ts";
import { BLANK_ROWS, EMPTY_PROFILE, makeProfile, type Profile } from "../state/profile.ts";
import { MOST_RECENT } from "../state/recent.ts";
import { type Memory, takeIn } from "../state/sharing.ts";
import type { State } from "../state/state.ts";
import { migrate } from "./migration.ts";

const FORMAT = "corner-suite-storage";
const VERSION = 3;

export const NOTHING: Memory = { profile: EMPTY_PROFILE, recent: [] };

/** What `exportState()` gives. Keep it as it is: only its format and version are for the page to read. */
export interface SavedState {
  readonly format: typeof FORMAT;
  readonly version: number;
}

/** A part that cannot be read costs only itself: it is left out, and `errors` has the reason. */
interface ParsedState extends Memory {
  readonly errors: readonly InputError[];
}

/** A long ledger changes far less often than the game does. */
const profileTexts = new WeakMap<Profile, string>();

/** Each row is the list of its values, and the rows are sorted, so that equal states have equal texts. */
export function stringifyState({ profile, recent }: Memory): string {
  if (!profileTexts.has(profile)) {
    const tables = Object.entries(profile).map(([name, rows]) => {
      const sorted = [...rows.keys()].sort().map((key) => [key, Object.values(rows.get(key) as object)]);
      return [name, Object.fromEntries(sorted)];
    });
    profileTexts.set(profile, JSON.stringify({ format: FORMAT, version: VERSION, ...Object.fromEntries(tables) }));
  }
  return `${profileTexts.get(profile)?.slice(0, -1)},"games":${JSON.stringify(recent)}}`;
}

/** A game that has only been dealt is nothing to take along. */
export function exportText({ profile, recent }: Memory): string {
  return stringifyState({ profile, recent: recent.filter(hasMoves) });
}

/** Merges an export, if all of it can be read. Throws otherwise. */
export function importState(state: State, exported: unknown): State {
  const { errors, ...memory } = parseState(exported);
  if (errors.length === 0) return takeIn(state, memory);
  if (errors.some(isNewer))
    throw new InputError("newer-state", "A newer release exported these games. Nothing was imported.");
  throw new InputError(
    "bad-state",
    "This is not an export of games and statistics, or it is damaged. Nothing was imported.",
  );
}

export function isNewer({ code }: InputError): boolean {
  return code?.startsWith("newer-");
}

/** Takes text or parsed JSON, of any version so far. `browser` names the totals of an earlier one, if that is known. */
export function parseState(saved: unknown, browser?: string): ParsedState {
  const fields = fieldsOf(typeof saved === "string" ? jsonOrNull(saved) : saved);
  const { format, version } = fields;
  if (format === FORMAT && typeof version === "number" && version > VERSION) {
    const message = `The stored game has format version ${version}, and this release reads up to version ${VERSION}. It is left in place, and nothing new is stored.`;
    return { ...NOTHING, errors: [new InputError("newer-storage", message)] };
  }
  // The first version had one game.
  const games = version === 1 ? [fields.game].filter(Boolean) : (version === 2 || version === VERSION) && fields.games;
  if (format !== FORMAT || !Array.isArray(games)) return { ...NOTHING, errors: [damaged()] };
  const errors: InputError[] = [];
  const readable = games.slice(0, MOST_RECENT).flatMap((game): Fields[] => {
    try {
      return [{ ...game, record: parseRecord(fieldsOf(game).record) }];
    } catch (error) {
      errors.push(error as InputError);
      return [];
    }
  });
  const isOld = version !== VERSION;
  const recent = readable.map(storedPlay);
  // Reading puts a default in the place of a bad field. Only an earlier version may lack one.
  const wasMended = (read: object, given: unknown): boolean =>
    Object.entries(read).some(
      ([name, value]) => JSON.stringify(value) !== JSON.stringify(fieldsOf(given)[name] ?? (isOld ? value : null)),
    );
  const { statistics } = fields;
  const isMislabelled = isOld && (fieldsOf(statistics) !== statistics || (version === 1 && fields.games));
  if (
    isMislabelled ||
    recent.some((play, at) => wasMended(play, readable[at])) ||
    Object.values(fieldsOf(statistics)).some((total) => wasMended(withDefaults(total, BLANK_ROWS.totals), total))
  )
    errors.push(damaged());
  if (isOld) return { ...migrate(fields, readable, browser), errors };
  return { profile: parseProfile(fields, errors), recent, errors };
}

function parseProfile(fields: Fields, errors: InputError[]): Profile {
  return makeProfile((name) => {
    if (fieldsOf(fields[name]) !== fields[name]) errors.push(damaged());
    const names = Object.keys(BLANK_ROWS[name]);
    return Object.entries(fieldsOf(fields[name])).flatMap(([key, values]) => {
      const given = names.map((field, index) => [field, fieldsOf(values)[index]]);
      const row: Fields = withDefaults(Object.fromEntries(given), BLANK_ROWS[name]);
      if (given.every(([field, value]) => row[field as string] === value)) return [[key, row] as const];
      errors.push(damaged());
      return [];
    });
  });
}

function damaged(): InputError {
  return new InputError("bad-storage", "The stored game is damaged, and could not be resumed.");
}

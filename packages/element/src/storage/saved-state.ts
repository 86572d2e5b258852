import { InputError } from "@corner-suite/engine/errors";
import { parseRecord } from "@corner-suite/engine/saved-game";
import { fieldsOf, jsonOrNull, withDefaults } from "../json.ts";
import { type Play, storedPlay } from "../state/play.ts";
import { MOST_RECENT } from "../state/recent.ts";
import { SETTING_NAMES, type SwitchName } from "../state/settings.ts";
import { EMPTY_TALLY, type Profile, type Tally } from "../state/statistics.ts";

const FORMAT = "corner-suite-storage";
const VERSION = 2;

/** What is stored under a key. */
export interface SavedState {
  readonly profile: Profile;
  /** When the profile last changed. */
  readonly time: number;
  /** The latest first. */
  readonly games: readonly Play[];
}

export function stringifyState({ profile, time, games }: SavedState): string {
  return JSON.stringify({ format: FORMAT, version: VERSION, time, ...profile, games });
}

/** A game that cannot be read costs only itself: it is left out, and `errors` has the reason. */
export function parseState(text: string): SavedState & { readonly errors: readonly InputError[] } {
  const fields = fieldsOf(jsonOrNull(text));
  const { format, version } = fields;
  if (typeof version === "number" && version > VERSION) {
    const message = `The stored game has format version ${version}, and this release reads up to version ${VERSION}. It is left in place, and nothing new is stored.`;
    throw new InputError("newer-storage", message);
  }
  // The first version had one game, and no times.
  const stored = version === 1 ? [fields.game].filter(Boolean) : version === VERSION && fields.games;
  if (format !== FORMAT || !Array.isArray(stored))
    throw new InputError("bad-storage", "The stored game is damaged, and could not be resumed.");
  const errors: InputError[] = [];
  const games = stored.slice(0, MOST_RECENT).flatMap((game) => {
    try {
      return storedPlay(parseRecord(fieldsOf(game).record), game);
    } catch (error) {
      errors.push(error as InputError);
      return [];
    }
  });
  const settings = Object.entries(fieldsOf(fields.settings)).filter(isSetting);
  const tallies = Object.entries(fieldsOf(fields.statistics)).map(([key, tally]) => [key, parseTally(tally)]);
  const profile = { settings: Object.fromEntries(settings), statistics: Object.fromEntries(tallies) };
  return { profile, games, errors, ...withDefaults(fields, { time: 0 }) };
}

/** A setting that this release does not know is kept, so that a new one needs no new version of the format. */
function isSetting([name, value]: [string, unknown]): boolean {
  return SETTING_NAMES.includes(name as SwitchName) ? typeof value === "boolean" : typeof value !== "object";
}

/** The first release could count one win in each of two tabs. */
function parseTally(stored: unknown): Tally {
  const tally = withDefaults(stored, EMPTY_TALLY);
  return { ...tally, played: Math.max(tally.played, tally.won) };
}

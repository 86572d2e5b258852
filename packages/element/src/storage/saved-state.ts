import { GRADES } from "@corner-suite/analysis/grades";
import { InputError } from "@corner-suite/engine/errors";
import { parseRecord } from "@corner-suite/engine/saved-game";
import { jsonOrNull } from "../json.ts";
import { newPlay, type Play } from "../state/play.ts";
import { SETTING_NAMES } from "../state/settings.ts";
import { EMPTY_TALLY, type Profile } from "../state/statistics.ts";

const FORMAT = "corner-suite-storage";
const VERSION = 1;

type Fields = Readonly<Record<string, unknown>>;

/** What is stored under a key. The game is read apart, so that damage to it does not cost the profile. */
export interface SavedState extends Profile {
  readonly game: unknown;
}

export function stringifyState({ settings, statistics, game }: SavedState): string {
  return JSON.stringify({ format: FORMAT, version: VERSION, settings, statistics, game });
}

export function parseState(text: string): SavedState {
  const { format, version, settings, statistics, game } = fieldsOf(jsonOrNull(text));
  if (typeof version === "number" && version > VERSION) {
    const message = `The stored game has format version ${version}, and this release reads up to version ${VERSION}. It is left in place, and nothing new is stored.`;
    throw new InputError("newer-storage", message);
  }
  if (format !== FORMAT || version !== VERSION)
    throw new InputError("bad-storage", "The stored game is damaged, and could not be resumed.");
  const switches = SETTING_NAMES.map((name) => [name, fieldsOf(settings)[name]]);
  const tallies = Object.entries(fieldsOf(statistics)).map(([name, tally]) => [name, withDefaults(tally, EMPTY_TALLY)]);
  return {
    settings: Object.fromEntries(switches.filter(([, value]) => typeof value === "boolean")),
    statistics: Object.fromEntries(tallies),
    game,
  };
}

export function parsePlay(game: unknown): Play {
  const { record, joined, grade, date, next } = fieldsOf(game);
  const fresh = newPlay(parseRecord(record), { grade: null, date: null, next: "easy" });
  return {
    ...withDefaults(game, fresh),
    record: fresh.record,
    joined: Array.isArray(joined) ? joined.filter(Number.isInteger) : [],
    grade: GRADES.find((known) => known === grade) ?? null,
    date: typeof date === "string" ? date : null,
    next: next === "random" ? next : (GRADES.find((known) => known === next) ?? "easy"),
  };
}

/** Takes each field that has the type of its default. */
function withDefaults<Shape extends object>(value: unknown, defaults: Shape): Shape {
  const fields = fieldsOf(value);
  const entries = Object.entries(defaults).map(([name, fallback]) => [
    name,
    typeof fields[name] === typeof fallback ? fields[name] : fallback,
  ]);
  return Object.fromEntries(entries);
}

function fieldsOf(value: unknown): Fields {
  return value instanceof Object ? (value as Fields) : {};
}

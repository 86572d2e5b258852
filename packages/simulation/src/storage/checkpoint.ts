import { InputError } from "@corner-suite/engine";
import { listWords } from "@corner-suite/engine/errors";
import { VERSION } from "@corner-suite/engine/version";
import { emptyTotals, type Totals } from "../counting/totals.ts";
import { areTotals } from "../counting/totals-shape.ts";
import { digestOf } from "../digest.ts";
import { countOf, isRange } from "../planning/deals.ts";
import { type Flags, settingFlags, wordsOfFlag } from "../planning/repeat-command.ts";
import type { RunSpec } from "../planning/run-spec.ts";
import { isNumber, isText, misfitIn, orNull, type Shape } from "../shape.ts";
import type { RowMark } from "./row-file.ts";

const FORMAT = "corner-suite-checkpoint";
/** Version 2 adds positions, losses and saved games, which a reader of version 1 would overlook. */
const FORMAT_VERSION = 2;
const VERSIONS_READ = [1, FORMAT_VERSION];
/** Taking a checksum recurses, so it must not be tried on anything much deeper than a checkpoint. */
const MOST_LEVELS = 16;

type Json = ReturnType<typeof JSON.parse>;

const MARK: Shape = { bytes: (bytes) => Number.isSafeInteger(bytes) && (bytes as number) >= 0, sha256: isText };
const HEAD: Shape = {
  release: isText,
  flags: (flags) => flags instanceof Object && Object.values(flags).every((value) => value === null || isText(value)),
  revisions: [isText],
  seconds: (seconds) => isNumber(seconds) && (seconds as number) >= 0,
  rows: orNull(MARK),
  games: orNull(MARK),
};

/** The first deals of a run, summed. Whoever holds one can play the rest. */
export interface Checkpoint {
  /** The release that played the latest of these deals. */
  readonly release: string;
  /** Those that decide the results. */
  readonly flags: Flags;
  readonly revisions: readonly string[];
  readonly seconds: number;
  /** Null if the run writes no CSV. */
  readonly rows: RowMark | null;
  /** Null if it saves no games. */
  readonly games: RowMark | null;
  readonly totals: Totals;
}

/** The files of rows that a checkpoint has a mark for. */
export type RowKind = "rows" | "games";

/** Where a run keeps its checkpoint: a file, or Redis. */
export interface CheckpointStore {
  save(checkpoint: Checkpoint): Promise<void>;
}

export function firstCheckpoint(spec: RunSpec): Checkpoint {
  const { deals, precision, settings, engine, revisions } = spec;
  const flags = {
    from: isRange(deals) ? String(deals.from) : null,
    deals: isRange(deals) && precision === null ? String(deals.count) : null,
    precision: precision === null ? null : String(precision),
    file: isRange(deals) ? null : `of ${deals.length} deals (fingerprint ${digestOf(deals)})`,
    ...settingFlags(settings),
    engine,
  };
  return { release: VERSION, flags, revisions, seconds: 0, rows: null, games: null, totals: emptyTotals(settings) };
}

/** The format calls the totals of the settings `tallies`. */
export function stringifyCheckpoint({ totals: { deals, settings, ...rest }, ...head }: Checkpoint): string {
  const checkpoint = { ...head, totals: { deals, tallies: settings, ...rest } };
  return `${JSON.stringify({ format: FORMAT, version: FORMAT_VERSION, checksum: digestOf(checkpoint), checkpoint })}\n`;
}

/** Reads a checkpoint of this run. `name` says where it came from, for the error. */
export function parseCheckpoint(text: string, name: string, spec: RunSpec): Checkpoint {
  const checkpoint = { games: null, ...unwrap(text, name) };
  const isLikeOne = misfitIn(checkpoint, HEAD) === undefined;
  if (isLikeOne) checkSameRun(checkpoint.flags, firstCheckpoint(spec).flags, name);
  const { tallies, ...rest } = checkpoint.totals ?? {};
  const totals = { ...rest, settings: tallies };
  const fits = isLikeOne && checkpoint.revisions.length === spec.revisions.length && areTotals(totals, spec.settings);
  if (fits && totals.deals <= countOf(spec.deals)) return { ...checkpoint, totals };
  throw refusal("bad-checkpoint", `${name} is damaged: its figures are not those of a run with its settings.`);
}

/** The content, if it is of a known version and matches its checksum. */
function unwrap(text: string, name: string): Json {
  const { format, version, checksum, checkpoint } = parseJson(text, name) ?? {};
  if (format !== FORMAT) throw refusal("bad-checkpoint", `${name} is not a checkpoint of corner-suite.`);
  if (typeof version === "number" && version > FORMAT_VERSION) {
    throw new InputError(
      "newer-checkpoint",
      `${name} is a checkpoint in format version ${version}, newer than the version ${FORMAT_VERSION} that this release reads. It was left as it is: upgrade corner-suite to go on with it.`,
    );
  }
  if (nestsDeeper(checkpoint, MOST_LEVELS))
    throw refusal("bad-checkpoint", `${name} is damaged: its lists and objects nest deeper than a checkpoint's.`);
  if (VERSIONS_READ.includes(version) && checkpoint && checksum === digestOf(checkpoint)) return checkpoint;
  throw refusal("bad-checkpoint", `${name} is damaged: its content does not match its checksum.`);
}

function nestsDeeper(value: unknown, levels: number): boolean {
  if (typeof value !== "object" || value === null) return false;
  return levels === 0 || Object.values(value).some((inner) => nestsDeeper(inner, levels - 1));
}

/** Refuses a checkpoint, and says how to go on without it. */
export function refusal(code: string, reason: string): InputError {
  return new InputError(code, `${reason} It was left as it is. To start afresh, name another checkpoint file.`);
}

function parseJson(text: string, name: string): Json {
  try {
    return JSON.parse(text.replace(/^\ufeff/, ""));
  } catch {
    const fault = text === "" ? "it is empty" : "it is not valid JSON, and may have been cut short";
    throw refusal("bad-checkpoint", `${name} is damaged, or is not a checkpoint: ${fault}.`);
  }
}

function checkSameRun(saved: Flags, wanted: Flags, name: string): void {
  const changed = Object.keys({ ...wanted, ...saved }).filter(
    (flag) => (saved[flag] ?? null) !== (wanted[flag] ?? null),
  );
  if (changed.length === 0) return;
  const inWords = (flags: Flags): string =>
    listWords(changed.map((flag) => wordsOfFlag(flag, flags[flag]).join(" ")).filter(Boolean)) || `no --${changed[0]}`;
  throw refusal(
    "other-settings",
    `${name} is the checkpoint of a run with other settings: it has ${inWords(saved)}, and this run has ${inWords(wanted)}.`,
  );
}

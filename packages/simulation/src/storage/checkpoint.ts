import { InputError } from "@corner-suite/engine";
import { listWords } from "@corner-suite/engine/errors";
import { VERSION } from "@corner-suite/engine/version";
import { emptyTotals, type Totals } from "../counting/totals.ts";
import { digestOf } from "../digest.ts";
import { isRange } from "../planning/deals.ts";
import { settingFlags } from "../planning/repeat-command.ts";
import type { RunSpec } from "../planning/run-spec.ts";
import type { RowMark } from "./row-file.ts";

const FORMAT = "corner-suite-checkpoint";
export const FORMAT_VERSION = 1;

/** The flags that decide a run's results, by name. Null stands for one that the run does not use. */
export type RunFlags = Readonly<Record<string, string | null>>;

/** The first deals of a run, summed. Whoever holds one can play the rest. */
export interface Checkpoint {
  /** The release that played the latest of these deals. */
  readonly release: string;
  readonly flags: RunFlags;
  readonly revisions: readonly string[];
  readonly seconds: number;
  /** Null if the run writes no CSV. */
  readonly rows: RowMark | null;
  readonly totals: Totals;
}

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
  return { release: VERSION, flags, revisions, seconds: 0, rows: null, totals: emptyTotals(settings) };
}

/** The format calls the totals of the settings `tallies`. */
export function stringifyCheckpoint({ totals: { deals, settings, ...rest }, ...head }: Checkpoint): string {
  const checkpoint = { ...head, totals: { deals, tallies: settings, ...rest } };
  return `${JSON.stringify({ format: FORMAT, version: FORMAT_VERSION, checksum: digestOf(checkpoint), checkpoint })}\n`;
}

/** Reads a checkpoint of the run with these flags. `name` says where it came from, for the error. */
export function parseCheckpoint(text: string, name: string, flags: RunFlags): Checkpoint {
  const { format, version, checksum, checkpoint } = parseJson(text, name) ?? {};
  if (format !== FORMAT) throw refusal("bad-checkpoint", `${name} is not a checkpoint of corner-suite.`);
  if (typeof version === "number" && version > FORMAT_VERSION) {
    throw new InputError(
      "newer-checkpoint",
      `${name} is a checkpoint in format version ${version}, newer than the version ${FORMAT_VERSION} that this release reads. It was left as it is: upgrade corner-suite to go on with it.`,
    );
  }
  if (version !== FORMAT_VERSION || !checkpoint || checksum !== digestOf(checkpoint))
    throw refusal("bad-checkpoint", `${name} is damaged: its content does not match its checksum.`);
  checkSameRun(checkpoint.flags, flags, name);
  const { tallies, ...rest } = checkpoint.totals;
  return { ...checkpoint, totals: { ...rest, settings: tallies } };
}

/** Refuses a checkpoint, and says how to go on without it. */
export function refusal(code: string, reason: string): InputError {
  return new InputError(code, `${reason} It was left as it is. To start afresh, name another checkpoint file.`);
}

function parseJson(text: string, name: string): ReturnType<typeof JSON.parse> {
  try {
    return JSON.parse(text.replace(/^\ufeff/, ""));
  } catch {
    const fault = text === "" ? "it is empty" : "it is not valid JSON, and may have been cut short";
    throw refusal("bad-checkpoint", `${name} is damaged, or is not a checkpoint: ${fault}.`);
  }
}

function checkSameRun(saved: RunFlags, wanted: RunFlags, name: string): void {
  const changed = Object.keys(wanted).filter((flag) => (saved[flag] ?? null) !== wanted[flag]);
  if (changed.length === 0) return;
  const inWords = (flags: RunFlags): string =>
    listWords(changed.flatMap((flag) => (flags[flag] ? [`--${flag} ${flags[flag]}`] : [])));
  throw refusal(
    "other-settings",
    `${name} is the checkpoint of a run with other settings: it has ${inWords(saved)}, and this run has ${inWords(wanted)}.`,
  );
}

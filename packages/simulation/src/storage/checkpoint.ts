import { readFile, stat } from "node:fs/promises";
import { InputError } from "@corner-suite/engine";
import { VERSION } from "@corner-suite/engine/version";
import * as v from "valibot";
import { addUp, emptyTotals, TOTALS } from "../counting/totals.ts";
import { digestOf } from "../digest.ts";
import { flagsOf } from "../planning/flags.ts";
import { goalForPrecision } from "../planning/goal.ts";
import type { RunSpec } from "../planning/run-spec.ts";
import { listOf } from "../shapes.ts";
import { codeOf, fileFault } from "./files.ts";

const FORMAT = "corner-suite-checkpoint";
/** Version 2 adds positions, losses and saved games, which a reader of version 1 would overlook. */
const FORMAT_VERSION = 2;
/** Several times the checkpoint of the largest sweep. */
const MAX_BYTES = 64 * 2 ** 20;

const ROW_MARK = v.object({ bytes: v.pipe(v.number(), v.safeInteger(), v.minValue(0)), sha256: v.string() });
const { settings: TALLIES, ...OTHER_TOTALS } = TOTALS.entries;

const CHECKPOINT = v.object({
  /** The release that played the latest of these deals. */
  release: v.string(),
  /** Those that decide the results. */
  flags: v.record(v.string(), v.nullish(v.string())),
  revisions: listOf(v.string()),
  seconds: v.pipe(v.number(), v.finite(), v.minValue(0)),
  /** Null if the run writes no CSV. */
  rows: v.nullable(ROW_MARK),
  /** Null if it saves no games. */
  games: v.nullish(ROW_MARK, null),
  totals: v.pipe(
    v.object({ ...OTHER_TOTALS, tallies: TALLIES }),
    v.transform(({ tallies, ...others }) => ({ ...others, settings: tallies })),
  ),
});

/** The first deals of a run, summed. Whoever holds one can play the rest. */
export type Checkpoint = v.InferOutput<typeof CHECKPOINT>;

/** How much of a file of rows belongs to the deals that a checkpoint counts, and what is in that part. */
export type RowMark = v.InferOutput<typeof ROW_MARK>;

/** Where a run keeps its checkpoint: a file, or a key in Redis. */
export interface CheckpointStore {
  /** The file's real path, or the server's URL and the key. */
  readonly address: string;
  save(checkpoint: Checkpoint): Promise<void>;
}

/** What was found in such a place. */
export interface SavedRun extends Pick<CheckpointStore, "address"> {
  /** The place, for a message. */
  readonly name: string;
  /** How to leave this run aside and start afresh. */
  readonly wayAround: string;
  readonly checkpoint: Checkpoint;
}

export const AROUND_A_FILE = "To start afresh, name another checkpoint file, and other files for any rows.";

export function firstCheckpoint(spec: RunSpec): Checkpoint {
  const [flags, totals] = [flagsOf(spec), emptyTotals(spec.settings)];
  return { release: VERSION, flags, revisions: spec.revisions, seconds: 0, rows: null, games: null, totals };
}

/** How many deals its run is known to need. */
export function plannedDeals({ flags, totals }: Checkpoint): number {
  if (flags.precision) return goalForPrecision(Number(flags.precision), totals).deals;
  return Number.parseInt(flags.deals ?? `${flags.file}`.replace("of ", ""), 10);
}

export function isFinished(checkpoint: Checkpoint): boolean {
  return checkpoint.totals.deals >= plannedDeals(checkpoint);
}

export function stringifyCheckpoint({ totals: { deals, settings, ...rest }, ...head }: Checkpoint): string {
  const checkpoint: v.InferInput<typeof CHECKPOINT> = { ...head, totals: { deals, tallies: settings, ...rest } };
  return `${JSON.stringify({ format: FORMAT, version: FORMAT_VERSION, checksum: digestOf(checkpoint), checkpoint })}\n`;
}

/** Undefined if there is no such file. */
export async function readCheckpoint(name: string): Promise<Checkpoint | undefined> {
  let text: string | undefined;
  try {
    const status = await stat(name);
    if (status.isFile() && status.size <= MAX_BYTES) text = await readFile(name, "utf8");
  } catch (error) {
    if (codeOf(error) === "ENOENT") return undefined;
    throw new InputError("bad-path", `${name} cannot be read: ${fileFault(error)}.`);
  }
  if (text !== undefined) return parseCheckpoint(text, name);
  throw refusal(`${name} is not a checkpoint, which is a plain file of at most ${MAX_BYTES / 2 ** 20} MB.`);
}

/** `name` says where the text came from, for the error. */
export function parseCheckpoint(text: string, name: string): Checkpoint {
  const { format, version, checksum, checkpoint, digest } = parseJson(text, name);
  if (format !== FORMAT) throw refusal(`${name} is not a checkpoint of corner-suite.`);
  if (typeof version === "number" && version > FORMAT_VERSION) {
    throw new InputError(
      "newer-checkpoint",
      `${name} is a checkpoint in format version ${version}, newer than the version ${FORMAT_VERSION} that this release reads. It was left as it is: upgrade corner-suite to go on with it.`,
    );
  }
  if (![1, FORMAT_VERSION].includes(version) || checksum !== digest)
    throw refusal(`${name} is damaged: its content does not match its checksum.`);
  const { success, output } = v.safeParse(CHECKPOINT, checkpoint);
  if (success && addUp(output.totals, 0)) return output;
  throw refusal(`${name} is damaged: its figures are not those of a run.`);
}

/** Refuses a checkpoint file, and says how to go on without it. */
export function refusal(reason: string, code = "bad-checkpoint"): InputError {
  return new InputError(code, `${reason} It was left as it is. ${AROUND_A_FILE}`);
}

function parseJson(text: string, name: string): ReturnType<typeof JSON.parse> {
  try {
    const whole = JSON.parse(text.replace(/^\ufeff/, ""));
    // Here, since JSON that nests deeply enough overflows the stack.
    return { ...whole, digest: digestOf(whole?.checkpoint ?? null) };
  } catch {
    const fault = text === "" ? "it is empty" : "it is not valid JSON, and may have been cut short";
    throw refusal(`${name} is damaged, or is not a checkpoint: ${fault}.`);
  }
}

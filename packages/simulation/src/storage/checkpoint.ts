import { InputError } from "@corner-suite/engine";
import { listWords } from "@corner-suite/engine/errors";
import { VERSION } from "@corner-suite/engine/version";
import * as v from "valibot";
import { addUp, areTotalsOf, emptyTotals, TOTALS } from "../counting/totals.ts";
import { digestOf } from "../digest.ts";
import { flagOf } from "../options.ts";
import { countOf } from "../planning/deals.ts";
import { type Flags, flagsOf, wordsOf } from "../planning/flags.ts";
import type { RunSpec } from "../planning/run-spec.ts";
import { listOf } from "../shapes.ts";
import { ROW_MARK } from "./row-file.ts";

const FORMAT = "corner-suite-checkpoint";
/** Version 2 adds positions, losses and saved games, which a reader of version 1 would overlook. */
const FORMAT_VERSION = 2;
const VERSIONS_READ = [1, FORMAT_VERSION];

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

/** The files of rows that a checkpoint has a mark for. */
export type RowKind = "rows" | "games";

/** Where a run keeps its checkpoint: a file, or Redis. */
export interface CheckpointStore {
  save(checkpoint: Checkpoint): Promise<void>;
}

export function firstCheckpoint(spec: RunSpec): Checkpoint {
  const [flags, totals] = [flagsOf(spec), emptyTotals(spec.settings)];
  return { release: VERSION, flags, revisions: spec.revisions, seconds: 0, rows: null, games: null, totals };
}

/** The format calls the totals of the settings `tallies`. */
export function stringifyCheckpoint({ totals: { deals, settings, ...rest }, ...head }: Checkpoint): string {
  const checkpoint = { ...head, totals: { deals, tallies: settings, ...rest } };
  return `${JSON.stringify({ format: FORMAT, version: FORMAT_VERSION, checksum: digestOf(checkpoint), checkpoint })}\n`;
}

/** Reads a checkpoint of this run. `name` says where it came from, for the error. */
export function parseCheckpoint(text: string, name: string, spec: RunSpec): Checkpoint {
  const { success, output: checkpoint } = v.safeParse(CHECKPOINT, unwrap(text, name));
  if (success && addUp(checkpoint.totals, 0)) {
    const { flags, totals, revisions } = checkpoint;
    checkSameRun(flags, flagsOf(spec), name);
    const fits = revisions.length === spec.revisions.length && areTotalsOf(totals, spec.settings);
    if (fits && totals.deals <= countOf(spec.deals)) return checkpoint;
  }
  throw refusal("bad-checkpoint", `${name} is damaged: its figures are not those of a run with its settings.`);
}

/** The content, if it is of a known version and matches its checksum. */
function unwrap(text: string, name: string): unknown {
  const { format, version, checksum, checkpoint, digest } = parseJson(text, name);
  if (format !== FORMAT) throw refusal("bad-checkpoint", `${name} is not a checkpoint of corner-suite.`);
  if (typeof version === "number" && version > FORMAT_VERSION) {
    throw new InputError(
      "newer-checkpoint",
      `${name} is a checkpoint in format version ${version}, newer than the version ${FORMAT_VERSION} that this release reads. It was left as it is: upgrade corner-suite to go on with it.`,
    );
  }
  if (VERSIONS_READ.includes(version) && checksum === digest) return checkpoint;
  throw refusal("bad-checkpoint", `${name} is damaged: its content does not match its checksum.`);
}

/** Refuses a checkpoint, and says how to go on without it. */
export function refusal(code: string, reason: string): InputError {
  return new InputError(code, `${reason} It was left as it is. To start afresh, name another checkpoint file.`);
}

function parseJson(text: string, name: string): ReturnType<typeof JSON.parse> {
  try {
    const whole = JSON.parse(text.replace(/^\ufeff/, ""));
    // Here, since JSON that nests deeply enough overflows the stack.
    return { ...whole, digest: digestOf(whole?.checkpoint ?? null) };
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
    listWords(changed.map((flag) => wordsOf({ [flag]: flags[flag] }).join(" ")).filter(Boolean)) ||
    `no ${flagOf(changed[0])}`;
  throw refusal(
    "other-settings",
    `${name} is the checkpoint of a run with other settings: it has ${inWords(saved)}, and this run has ${inWords(wanted)}.`,
  );
}

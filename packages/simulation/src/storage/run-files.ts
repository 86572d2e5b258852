import { extname } from "node:path";
import { InputError } from "@corner-suite/engine";
import { flagOf } from "../options.ts";
import type { RunSpec } from "../planning/run-spec.ts";
import {
  AROUND_A_FILE,
  type CheckpointStore,
  isFinished,
  readCheckpoint,
  type SavedRun,
  stringifyCheckpoint,
} from "./checkpoint.ts";
import { checkPaths, replaceFile, writeInPlace } from "./files.ts";
import { Output } from "./output.ts";
import { checkUnreserved } from "./reservation.ts";
import { WholeFile } from "./whole-file.ts";

/** The files that a run can write, by their options: what each is called, and the one format that it has. */
const OUTPUTS = {
  out: { use: "CSV file", format: "CSV", endings: /^\.csv$/i },
  saveGames: { use: "file of games", format: "JSON Lines", endings: /^\.(jsonl|ndjson)$/i },
  checkpoint: { use: "checkpoint", format: "JSON", endings: /^\.(jsonl?|ndjson)$/i },
  report: { use: "report", format: "HTML", endings: /^\.html?$/i },
} as const;

const FORMAT_ENDINGS =
  /^\.(csv|tsv|tab|jsonl?|ndjson|html?|xml|ya?ml|md|pdf|png|svg|xlsx?|ods|parquet|feather|arrow|np[yz]|pkl|h5|db|sqlite3?|gz|bz2|xz|zst|zip)$/i;

type OutputOption = keyof typeof OUTPUTS;
type FileNames = { readonly [Option in OutputOption | "dealFile" | "positionFile"]?: string | undefined };

/** The files of rows, by the name of a checkpoint's mark for each. */
export type RowKind = "rows" | "games";
export type RowOutputs = ReadonlyMap<RowKind, Output>;

export const ROW_OPTIONS: ReadonlyMap<RowKind, OutputOption> = new Map([
  ["rows", "out"],
  ["games", "saveGames"],
]);

export interface CheckpointFile extends CheckpointStore {
  /** What it held when it was opened. Undefined if there was no file, or it counted no deal. */
  readonly saved: SavedRun | undefined;
}

export interface RunFiles {
  readonly checkpoint: CheckpointFile | undefined;
  readonly report: WholeFile | undefined;
  readonly rows: RowOutputs;
}

/** Checks and locks every output of a run, and changes none. `keep` gets each one that has to be closed. */
export async function takeFiles(
  spec: RunSpec,
  names: FileNames,
  keep: (output: Output) => void,
  notify: (message: string) => void,
): Promise<RunFiles> {
  const wanted = Object.entries(OUTPUTS).flatMap(([option, kind]) => {
    const name = names[option as OutputOption];
    return name === undefined ? [] : [{ option, name, ...kind }];
  });
  await checkPaths(Object.fromEntries(wanted.map(({ use, name }) => [use, name])), {
    "file of deals": names.dealFile,
    position: names.positionFile,
    ...Object.fromEntries(spec.ownPlayers.flatMap(({ files }) => files.map((file) => [`player ${file}`, file]))),
  });
  const taken: Partial<Record<string, Output>> = {};
  // In one order for all runs, so that of two which want the same files one gets them all.
  for (const { option, name, use, format, endings } of wanted) {
    const output = await Output.take(name, use);
    keep(output);
    taken[option] = output;
    if (option !== "checkpoint") await checkIsNoCheckpoint(output);
    const ending = extname(name);
    if (FORMAT_ENDINGS.test(ending) && !endings.test(ending))
      notify(
        `${name} is written as ${format}, though its name ends in ${ending}: ${flagOf(option)} has no other format.`,
      );
  }
  const { checkpoint, report } = taken;
  for (const output of [checkpoint, report]) if (output) await checkUnreserved(output);
  return {
    checkpoint: checkpoint && (await openCheckpointFile(checkpoint, notify)),
    report: report && (await WholeFile.open(report, writeInPlace, notify)),
    rows: new Map([...ROW_OPTIONS].flatMap(([kind, option]) => (taken[option] ? [[kind, taken[option]]] : []))),
  };
}

async function checkIsNoCheckpoint({ name, path }: Output): Promise<void> {
  const saved = path && (await readCheckpoint(path).catch(() => undefined));
  if (!saved || isFinished(saved)) return;
  throw new InputError(
    "output-in-use",
    `${name} is the checkpoint of an unfinished run. It was left as it is. Name another file, or delete it to give that run up.`,
  );
}

async function openCheckpointFile(output: Output, notify: (message: string) => void): Promise<CheckpointFile> {
  const { name, path: address = name } = output;
  const checkpoint = await readCheckpoint(name);
  const file = await WholeFile.open(output, replaceFile, notify);
  return {
    address,
    saved: checkpoint?.totals.deals ? { name, address, wayAround: AROUND_A_FILE, checkpoint } : undefined,
    async save(latest): Promise<void> {
      // A run that makes its rows again may only have been given the wrong name for them.
      if (latest.totals.deals >= (checkpoint?.totals.deals ?? 0)) await file.write(stringifyCheckpoint(latest));
    },
  };
}

import { writeFile } from "node:fs/promises";
import { extname } from "node:path";
import type { RunSpec } from "../planning/run-spec.ts";
import type { RowKind } from "./checkpoint.ts";
import { type CheckpointFile, openCheckpointFile } from "./checkpoint-file.ts";
import { checkPaths } from "./files.ts";
import { Output } from "./output.ts";
import { WholeFile } from "./whole-file.ts";

/** The files that a run can write, by their options: what each is called, and the one format that it has. */
const OUTPUTS = {
  out: { flag: "out", use: "CSV file", format: "CSV", endings: /^\.csv$/i },
  saveGames: { flag: "save-games", use: "file of games", format: "JSON Lines", endings: /^\.(jsonl|ndjson)$/i },
  checkpoint: { flag: "checkpoint", use: "checkpoint", format: "JSON", endings: /^\.(jsonl?|ndjson)$/i },
  report: { flag: "report", use: "report", format: "HTML", endings: /^\.html?$/i },
} as const;

const FORMAT_ENDINGS =
  /^\.(csv|tsv|tab|jsonl?|ndjson|html?|xml|ya?ml|md|pdf|png|svg|xlsx?|ods|parquet|feather|arrow|np[yz]|pkl|h5|db|sqlite3?|gz|bz2|xz|zst|zip)$/i;

type OutputOption = keyof typeof OUTPUTS;
type FileNames = { readonly [Option in OutputOption | "dealFile" | "positionFile"]?: string | undefined };

/** A run's files of rows, by the mark that a checkpoint has for each. */
export type RowOutputs = ReadonlyMap<RowKind, Output>;

/** The flag that names each file of rows. */
export const ROW_FLAGS: ReadonlyMap<RowKind, string> = new Map([
  ["rows", OUTPUTS.out.flag],
  ["games", OUTPUTS.saveGames.flag],
]);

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
    return name === undefined ? [] : [{ name, ...kind }];
  });
  await checkPaths(Object.fromEntries(wanted.map(({ use, name }) => [use, name])), {
    "file of deals": names.dealFile,
    position: names.positionFile,
    ...Object.fromEntries(spec.ownPlayers.flatMap(({ files }) => files.map((file) => [`player ${file}`, file]))),
  });
  const taken: Partial<Record<string, Output>> = {};
  // In one order for all runs, so that of two which want the same files one gets them all.
  for (const { flag, name, use, format, endings } of wanted) {
    const output = await Output.take(name, use);
    keep(output);
    taken[flag] = output;
    const ending = extname(name);
    if (FORMAT_ENDINGS.test(ending) && !endings.test(ending))
      notify(`${name} is written as ${format}, though its name ends in ${ending}: --${flag} has no other format.`);
  }
  const { checkpoint, report } = taken;
  for (const output of [checkpoint, report]) await output?.checkUnreserved(undefined);
  return {
    checkpoint: checkpoint && (await openCheckpointFile(checkpoint, spec, notify)),
    report: report && (await WholeFile.open(report, writeFile, notify)),
    rows: new Map([...ROW_FLAGS].flatMap(([kind, flag]) => (taken[flag] ? [[kind, taken[flag]]] : []))),
  };
}

import { readFile, stat } from "node:fs/promises";
import { InputError } from "@corner-suite/engine";
import type { RunSpec } from "../planning/run-spec.ts";
import { type Checkpoint, type CheckpointStore, parseCheckpoint, refusal, stringifyCheckpoint } from "./checkpoint.ts";
import { codeOf, fileFault, replaceFile } from "./files.ts";
import type { Output } from "./output.ts";
import { WholeFile } from "./whole-file.ts";

/** Several times the checkpoint of the largest sweep. */
const MAX_BYTES = 64 * 2 ** 20;

export interface CheckpointFile extends CheckpointStore {
  readonly output: Output;
  /** What it held when it was opened. Undefined if there was no file, or it counted no deal. */
  readonly saved: Checkpoint | undefined;
}

export async function openCheckpointFile(
  output: Output,
  spec: RunSpec,
  notify: (message: string) => void,
): Promise<CheckpointFile> {
  const text = await readText(output.name);
  const saved = text === undefined ? undefined : parseCheckpoint(text, output.name, spec);
  const file = await WholeFile.open(output, replaceFile, notify);
  const dealsSaved = saved?.totals.deals ?? 0;
  return {
    output,
    saved: dealsSaved > 0 ? saved : undefined,
    async save(checkpoint): Promise<void> {
      // A run that makes its rows again may only have been given the wrong name for them.
      if (checkpoint.totals.deals >= dealsSaved) await file.write(stringifyCheckpoint(checkpoint));
    },
  };
}

async function readText(name: string): Promise<string | undefined> {
  try {
    const status = await stat(name);
    if (status.isFile() && status.size <= MAX_BYTES) return await readFile(name, "utf8");
  } catch (error) {
    if (codeOf(error) === "ENOENT") return undefined;
    throw new InputError("bad-path", `${name} cannot be read: ${fileFault(error)}.`);
  }
  throw refusal(
    "bad-checkpoint",
    `${name} is not a checkpoint, which is a plain file of at most ${MAX_BYTES / 2 ** 20} MB.`,
  );
}

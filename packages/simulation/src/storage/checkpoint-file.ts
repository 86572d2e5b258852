import { readFile, stat } from "node:fs/promises";
import { InputError } from "@corner-suite/engine";
import {
  type Checkpoint,
  type CheckpointStore,
  parseCheckpoint,
  type RunFlags,
  refusal,
  stringifyCheckpoint,
} from "./checkpoint.ts";
import { codeOf, fileFault, lockFile, realPathOf, replaceFile, writeFailure } from "./files.ts";

/** Several times the checkpoint of the largest sweep. */
const MAX_BYTES = 64 * 2 ** 20;

export interface CheckpointFile extends CheckpointStore {
  /** Undefined if there is no file yet, or it counts no deal. */
  load(flags: RunFlags): Promise<Checkpoint | undefined>;
  close(): Promise<void>;
}

/** Takes a checkpoint file for this run alone, until it is closed. */
export async function openCheckpointFile(name: string): Promise<CheckpointFile> {
  const path = await realPathOf(name);
  const unlock = await lockFile(path, name);
  return {
    async load(flags): Promise<Checkpoint | undefined> {
      const text = await readText(path, name);
      const saved = text === undefined ? undefined : parseCheckpoint(text, name, flags);
      return saved?.totals.deals ? saved : undefined;
    },
    save: (checkpoint) =>
      replaceFile(path, stringifyCheckpoint(checkpoint)).catch((error: unknown) => {
        throw writeFailure(name, error);
      }),
    close: unlock,
  };
}

async function readText(path: string, name: string): Promise<string | undefined> {
  try {
    const status = await stat(path);
    if (status.isFile() && status.size <= MAX_BYTES) return await readFile(path, "utf8");
  } catch (error) {
    if (codeOf(error) === "ENOENT") return undefined;
    throw new InputError("bad-path", `${name} cannot be read: ${fileFault(error)}.`);
  }
  throw refusal(
    "bad-checkpoint",
    `${name} is not a checkpoint, which is a plain file of at most ${MAX_BYTES / 2 ** 20} MB.`,
  );
}

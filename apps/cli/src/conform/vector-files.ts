import { readdir } from "node:fs/promises";
import { join } from "node:path";
import type { Vector } from "@corner-suite/conformance";
import { readVectors } from "@corner-suite/conformance/files";
import { printMessage } from "../output.ts";
import { inputName, readTextInput } from "../text-input.ts";

const VECTOR_FILE = /^(?!\.|schema\.json$).*\.jsonl?$/i;

/** The vectors of these files, and of the JSON files in these folders. A project may have none yet. */
export async function readVectorFiles(paths: readonly string[]): Promise<Vector[]> {
  let vectors: Vector[] = [];
  for (const path of paths) {
    const before = vectors.length;
    for (const file of await filesAt(path))
      vectors = vectors.concat(readVectors(await readTextInput(file), inputName(file)) as Vector[]);
    if (vectors.length === before) printMessage(`${inputName(path)} holds no vectors.`);
  }
  return vectors;
}

/** What is no folder is taken for a file, and reading it says what is wrong. */
async function filesAt(path: string): Promise<string[]> {
  const names = await readdir(path).catch(() => undefined);
  return (
    names
      ?.filter((name) => VECTOR_FILE.test(name))
      .sort()
      .map((name) => join(path, name)) ?? [path]
  );
}

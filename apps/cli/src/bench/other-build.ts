import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { type Engine, InputError } from "@corner-suite/engine";
import type { EngineName } from "@corner-suite/engine-wasm/engine-names";

/** An engine of another copy of this package, by way of the entry points that every release has. */
export async function loadOtherBuild(folder: string, name: EngineName): Promise<Engine> {
  const refuse = (reason: string): never => {
    throw new InputError("bad-build", `Cannot race against ${JSON.stringify(folder)}: ${reason}.`);
  };
  if (!existsSync(folder)) refuse("there is no such folder");
  const entry = name === "wasm" ? "dist/wasm.js" : "dist/index.js";
  if (!existsSync(resolve(folder, entry)))
    refuse(`it has no ${entry}. Name the folder of an installed corner-suite, or of a clone that has been built`);
  const exports = await import(pathToFileURL(resolve(folder, entry)).href).catch(({ message }) => refuse(message));
  const engine: Engine | undefined = name === "wasm" ? await exports.createWasmEngine?.() : exports.referenceEngine;
  return engine ? { ...engine, name: `${name} (other build)` } : refuse(`its ${entry} is not that of corner-suite`);
}

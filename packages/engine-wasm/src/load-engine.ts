import { type Engine, referenceEngine } from "@corner-suite/engine";
import type { EngineName } from "./engine-names.ts";
import { createWasmEngine } from "./index.ts";

export function loadEngine(name: EngineName): Promise<Engine> {
  return name === "wasm" ? createWasmEngine() : Promise.resolve(referenceEngine);
}

import { type PositionEngine, referenceEngine } from "@corner-suite/engine";
import type { EngineName } from "./engine-names.ts";
import { createWasmEngine } from "./index.ts";

export function loadEngine(name: EngineName): Promise<PositionEngine> {
  return name === "wasm" ? createWasmEngine() : Promise.resolve(referenceEngine);
}

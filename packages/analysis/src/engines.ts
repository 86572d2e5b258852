import type { Engine } from "@corner-suite/engine";
import { InputError, quote } from "@corner-suite/engine/errors";

export function checkEngine(engine: Engine): Engine {
  if (typeof engine?.solve === "function") return engine;
  const cure = engine instanceof Promise ? "Await it first." : "Give referenceEngine, or that of createWasmEngine.";
  throw new InputError("bad-engine", `The first argument is an engine, not ${quote(engine)}. ${cure}`);
}

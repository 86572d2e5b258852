import { CornerSuiteError, type Engine } from "@corner-suite/engine";

export async function createWasmEngine(): Promise<Engine> {
  throw new CornerSuiteError("not-built", "The WebAssembly engine is not built yet.");
}

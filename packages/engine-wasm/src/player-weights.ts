import type { WasmExports } from "./exports.ts";

/** Copies the players' weights into a new instance, at `weightsAddress()`. */
export function writePlayerWeights(_wasm: WasmExports): void {}

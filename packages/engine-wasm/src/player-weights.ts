import { WEIGHTS } from "@corner-suite/engine/players/expert/weights";
import type { WasmExports } from "./exports.ts";

/** Copies the expert's weights into a new instance, so that both engines play by one table. */
export function writePlayerWeights(wasm: WasmExports): void {
  new Int16Array(wasm.memory.buffer, wasm.weightsAddress(), WEIGHTS.length).set(WEIGHTS);
}

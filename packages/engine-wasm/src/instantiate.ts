import { CornerSuiteError } from "@corner-suite/engine";
import { HAND_WEIGHTS, STANDARD_WEIGHTS, WASTE_WEIGHTS } from "@corner-suite/engine/players/expert/weights";
import { WASM_BASE64, WEIGHT_OFFSETS } from "../build/bytes.ts";
import { type WasmExports, WasmModule } from "./module.ts";

const NO_WASM = "WebAssembly with SIMD is missing or forbidden here. Use the reference engine, which runs anywhere.";
const NO_ADDRESS_SPACE =
  "There is too little address space for the WebAssembly engine. Each instance reserves about 10 GB of it, and uses " +
  "next to none. Raise the limit (ulimit -v), make fewer instances, or use the reference engine.";

// Instances share the compiled code, and with it the work of the optimising compiler.
let compiled: Promise<WebAssembly.Module> | undefined;

/** A new instance, with memory of its own. */
export async function instantiate(): Promise<WasmModule> {
  try {
    compiled ??= WebAssembly.compile(moduleBytes());
    return new WasmModule((await WebAssembly.instantiate(await compiled)).exports as unknown as WasmExports);
  } catch (cause) {
    compiled = undefined;
    // Of the errors that these calls throw, only a failure to reserve memory is a RangeError.
    throw new CornerSuiteError("wasm-unavailable", cause instanceof RangeError ? NO_ADDRESS_SPACE : NO_WASM, { cause });
  }
}

/** The bytes of engine.wasm. A bundle has the weights once, for both engines. */
function moduleBytes(): Uint8Array<ArrayBuffer> {
  const bytes = Uint8Array.from(atob(WASM_BASE64), (byte) => byte.charCodeAt(0));
  bytes.set(STANDARD_WEIGHTS, WEIGHT_OFFSETS.STANDARD_WEIGHTS);
  bytes.set(WASTE_WEIGHTS, WEIGHT_OFFSETS.WASTE_WEIGHTS);
  bytes.set(HAND_WEIGHTS, WEIGHT_OFFSETS.HAND_WEIGHTS);
  return bytes;
}

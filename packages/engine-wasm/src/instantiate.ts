import { CornerSuiteError } from "@corner-suite/engine";
import { WASM_BASE64 } from "../build/bytes.ts";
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
    compiled ??= WebAssembly.compile(Uint8Array.from(atob(WASM_BASE64), (byte) => byte.charCodeAt(0)));
    return new WasmModule((await WebAssembly.instantiate(await compiled)).exports as unknown as WasmExports);
  } catch (cause) {
    compiled = undefined;
    // Of the errors that these calls throw, only a failure to reserve memory is a RangeError.
    throw new CornerSuiteError("wasm-unavailable", cause instanceof RangeError ? NO_ADDRESS_SPACE : NO_WASM, { cause });
  }
}

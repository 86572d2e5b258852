import { CornerSuiteError } from "@corner-suite/engine";
import { WASM_BASE64 } from "../build/bytes.ts";
import type { WasmExports } from "./exports.ts";

// Instances share the compiled code, and with it the work of the optimising compiler.
let compiled: Promise<WebAssembly.Module> | undefined;

/** A new instance, with memory of its own. */
export async function instantiate(): Promise<WasmExports> {
  try {
    compiled ??= WebAssembly.compile(Uint8Array.from(atob(WASM_BASE64), (byte) => byte.charCodeAt(0)));
    return (await WebAssembly.instantiate(await compiled)).exports as unknown as WasmExports;
  } catch (cause) {
    compiled = undefined;
    const message =
      "WebAssembly with SIMD is missing or forbidden here. Use the reference engine, which runs anywhere.";
    throw new CornerSuiteError("wasm-unavailable", message, { cause });
  }
}

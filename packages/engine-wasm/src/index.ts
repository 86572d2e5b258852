export type { EngineName } from "./engine-names.ts";
export { createWasmEngine } from "./wasm-engine.ts";

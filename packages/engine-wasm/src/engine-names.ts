/** The name of a built-in engine. */
export type EngineName = "wasm" | "reference";

export const ENGINE_NAMES: readonly EngineName[] = ["wasm", "reference"];

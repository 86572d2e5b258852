/** What the page calls an engine. */
export function engineTitle(name: string): string {
  return name === "wasm" ? "WebAssembly" : "Reference";
}

export function engineColour(name: string): string {
  return name === "wasm" ? "var(--wasm)" : "var(--reference)";
}

import { setFlagsFromString } from "node:v8";
import { dealCards } from "@corner-suite/engine";
import { describe, expect, it, vi } from "vitest";
import { errorOf } from "../../engine/test/games.ts";
import { createWasmEngine } from "./index.ts";

const PAGE_BYTES = 65_536;
const ALL_PAGES = 65_536;

async function engineWithMemory() {
  const instantiate = vi.spyOn(WebAssembly, "instantiate");
  const engine = await createWasmEngine();
  const { memory } = instantiate.mock.settledResults[0].value.exports;
  instantiate.mockRestore();
  return { engine, memory };
}

function withoutGrowth(memory, call) {
  setFlagsFromString(`--wasm-max-mem-pages=${memory.buffer.byteLength / PAGE_BYTES}`);
  try {
    return call();
  } finally {
    setFlagsFromString(`--wasm-max-mem-pages=${ALL_PAGES}`);
  }
}

const longGame = {
  cards: dealCards(1),
  moves: ["d", ...new Array(99_999).fill(0).map((_, index) => `8D-${1 + (index % 2)}`)],
};

describe.each([
  ["solve", (engine) => engine.solve({ cards: dealCards(46073) })],
  ["runBatch", (engine) => engine.runBatch({ deals: { from: 46_000, count: 600 } })],
  ["play", (engine) => engine.play(longGame)],
])("%s", (_, call) => {
  it("answers rightly when memory grows in the middle of it", async () => {
    const { engine, memory } = await engineWithMemory();
    const before = memory.buffer.byteLength;
    const answer = call(engine);
    const grown = memory.buffer.byteLength;
    expect(grown).toBeGreaterThan(before);
    expect(answer).toEqual(call(engine));
    expect(memory.buffer.byteLength).toBe(grown);
  });

  it("gives wasm-stopped when memory cannot grow, and the engine goes on working", async () => {
    const fresh = await createWasmEngine();
    const { engine, memory } = await engineWithMemory();
    const easy = { cards: dealCards(6), moves: ["d"] };
    expect(withoutGrowth(memory, () => errorOf(() => call(engine)))).toMatchObject({ code: "wasm-stopped" });
    expect(engine.solve(easy)).toEqual(fresh.solve(easy));
    expect(call(engine)).toEqual(call(fresh));
  });
});

it.each([
  [new RangeError("Out of memory: Cannot allocate Wasm memory for new instance"), "too little address space"],
  [new WebAssembly.CompileError("Wasm code generation disallowed by embedder"), "missing or forbidden"],
])("names the cause when an instance fails with %s", async (cause, words) => {
  const instantiate = vi.spyOn(WebAssembly, "instantiate").mockRejectedValueOnce(cause);
  const message = expect.stringContaining(words);
  await expect(createWasmEngine()).rejects.toMatchObject({ code: "wasm-unavailable", message, cause });
  instantiate.mockRestore();
});

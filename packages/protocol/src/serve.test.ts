import { Readable } from "node:stream";
import { dealCards, referenceEngine } from "@corner-suite/engine";
import { createWasmEngine } from "@corner-suite/engine-wasm";
import { describe, expect, it } from "vitest";
import { boundedPerft } from "./bounded-perft.ts";
import { MAX_LINE_BYTES } from "./messages.ts";
import { serve } from "./serve.ts";

const GAME = { rules: "standard", piles: 9, cards: dealCards(1), moves: [] };
const HELLO = '{"id":"next","op":"hello"}';
const wasmEngine = await createWasmEngine();

async function answersTo(chunks, engine = referenceEngine) {
  const answers = [];
  for await (const answer of serve(engine, Readable.from(chunks.map((chunk) => Buffer.from(chunk)))))
    answers.push(answer);
  return answers;
}

describe.each([referenceEngine, wasmEngine])("serving the $name engine", (engine) => {
  it.each([
    [{}, 'needs the field "op"'],
    [{ op: "fly" }, "Choose hello, deal, play, perft, solve, choose, batch or prove"],
    [{ op: "deal", deal: 6 }, '"deal" has to be a string'],
    [{ op: "deal", deal: "9007199254740992" }, "from 0 to 9007199254740991"],
    [{ op: "play", ...GAME, moves: undefined }, 'needs the field "moves"'],
    [{ op: "play", ...GAME, rules: "klondike" }, "not a rule set"],
    [{ op: "play", ...GAME, piles: 16 }, "from 1 to 15"],
    [{ op: "play", ...GAME, cards: GAME.cards.slice(1) }, "8D is missing"],
    [{ op: "play", ...GAME, cards: GAME.cards.join(" ") }, '"cards" has to be a list'],
    [{ op: "play", ...GAME, position: "8D / TS" }, '"position" has to be an object'],
    [{ op: "play", ...GAME, position: { piles: [["8D"]] } }, "8D comes twice"],
    [{ op: "play", ...GAME, position: { piles: [], stock: GAME.cards } }, 'go in "cards"'],
    [{ op: "perft", ...GAME, depth: -1 }, "perft depth"],
    [{ op: "solve", ...GAME }, 'needs the field "budget"'],
    [{ op: "solve", ...GAME, budget: 1e15 }, "fits in memory"],
    [{ op: "choose", ...GAME, player: "solver" }, "not a fair player"],
    [{ op: "choose", ...GAME, player: "random", seed: 0.5 }, "A seed"],
  ])("explains bad request %#, and goes on", async (fields, message) => {
    const answers = await answersTo([`${JSON.stringify({ id: 7, ...fields })}\n${HELLO}`], engine);
    expect(answers).toMatchObject([{ id: 7, error: expect.stringContaining(message) }, { protocol: 1 }]);
  });

  it.each([
    [["d", 5], 1],
    [[null], 0],
    [["d", "d", {}], 1],
  ])("takes the moves %j as illegal", async (moves, illegal) => {
    const answers = await answersTo([JSON.stringify({ id: 0, op: "play", ...GAME, moves })], engine);
    expect(answers).toMatchObject([{ id: 0, illegal }]);
  });
});

describe("the lines of the protocol", () => {
  it.each(["{", "[]", "null", "7", '{"op":"hello"}', '{"id":[],"op":"hello"}', '{"id":1e30,"op":"hello"}'])(
    "give %s an error with a null id",
    async (line) => {
      const answers = await answersTo([`${line}\n${HELLO}\n`]);
      expect(answers).toMatchObject([{ id: null, error: expect.any(String) }, { id: "next" }]);
    },
  );

  it("may have a byte order mark, blank lines and CRLF, and come a byte at a time", async () => {
    const bytes = [...Buffer.from(`\ufeff{"id":"é","op":"hello"}\r\n\r\n${HELLO}`)].map((byte) => [byte]);
    expect((await answersTo(bytes)).map(({ id }) => id)).toEqual(["é", "next"]);
  });

  it("may be as long as the limit, and no longer", async () => {
    const longest = HELLO.padEnd(MAX_LINE_BYTES);
    const answers = await answersTo([`${longest}\n`, longest, " ", longest, `\n${HELLO}`]);
    expect(answers).toMatchObject([
      { id: "next" },
      { id: null, error: expect.stringContaining("4 MiB") },
      { id: "next" },
    ]);
  });
});

describe("the limit on perft", () => {
  it("allows the published counts", () => {
    expect([0, 1, 7].map((depth) => boundedPerft(wasmEngine, GAME, depth))).toEqual([1, 1, 791064]);
  });

  it("allows any depth where the game soon ends", () => {
    expect(boundedPerft(wasmEngine, { ...GAME, rules: "strict", piles: 3 }, 200)).toBe(0);
  });

  it("refuses a count that would not end, and names a depth that would", async () => {
    const [answer] = await answersTo([JSON.stringify({ id: 1, op: "perft", ...GAME, depth: 40 })], wasmEngine);
    expect(answer.error).toContain("depth 8 or less");
  });
});

import { dealCards, referenceEngine } from "@corner-suite/engine";
import { createWasmEngine } from "@corner-suite/engine-wasm";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { damagedTexts, outcomeOf, pump, pumps } from "#test/fuzz";
import { JSON_PIECES, withOddField } from "../test/odd-lines.ts";
import { answerLine } from "./serve.ts";

const GAME = { id: 1, rules: "strict-hand", piles: 2, cards: dealCards(1), moves: ["d", "8D-1"] };
const position = { piles: [["8D"], []], drawn: "TS", held: ["KH"] };
const BATCH = {
  id: 1,
  op: "batch",
  rules: "strict-hand",
  piles: 2,
  from: "1",
  count: 2,
  player: "random",
  budget: 9,
  seed: 1,
};
const REQUESTS = [
  { id: "a", op: "hello" },
  { id: 1, op: "deal", deal: "6" },
  { op: "play", ...GAME },
  { op: "perft", ...GAME, depth: 2 },
  { op: "solve", ...GAME, budget: 9 },
  { op: "choose", ...GAME, player: "random", seed: 1 },
  { op: "solve", ...GAME, position, cards: GAME.cards.slice(3), moves: ["TS-2"], budget: 9 },
  BATCH,
  { ...BATCH, position },
];
const LINES = REQUESTS.map((request) => JSON.stringify(request));

describe.each([referenceEngine, await createWasmEngine()])("any line to the $name engine", (engine) => {
  /** Only an error that was raised on purpose has a code. */
  function kindOfAnswer(line) {
    let answer = {};
    outcomeOf(() => {
      answer = answerLine(engine, line);
    });
    if (answer.error === undefined) return answer.illegal === undefined ? "result" : "illegal";
    expect(answer, line.slice(0, 500)).toMatchObject({ code: expect.any(String) });
    expect(JSON.stringify(answer.error).length).toBeLessThan(500);
    return "error";
  }

  it("gets a result or a short error, if it is a request with some damage", () => {
    const lines = fc.oneof(damagedTexts(LINES, JSON_PIECES), withOddField(REQUESTS));
    const kinds = fc.sample(lines, { seed: 1, numRuns: 600 }).map(kindOfAnswer);
    expect(new Set(kinds)).toEqual(new Set(["result", "illegal", "error"]));
  });

  it("is answered in step with its length", () => {
    const deep = pump(["", "[", ""], 200_000) + pump(["", "]", ""], 200_000);
    const long = JSON.stringify(pump(["", "1", "x"]));
    const lines = [
      ...fc.sample(pumps(JSON_PIECES), { seed: 1, numRuns: 6 }).map((parts) => pump(parts)),
      ...fc.sample(withOddField(REQUESTS, [deep, long, `[${pump(["", '"AC",', '"AC"'])}]`]), { seed: 1, numRuns: 15 }),
    ];
    expect(lines.map(kindOfAnswer)).toContain("error");
    const moves = [...GAME.moves, ...Array(20_000).fill(["8D-2", "8D-1"]).flat()];
    expect(kindOfAnswer(JSON.stringify({ op: "choose", ...GAME, rules: "hand", moves, player: "random" }))).toBe(
      "result",
    );
  });
});

import { dealCards, referenceEngine } from "@corner-suite/engine";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { anyGame, anyMove, errorOf } from "../../engine/test/games.ts";
import { createWasmEngine } from "./index.ts";

const wasm = await createWasmEngine();

describe.each([referenceEngine, wasm])("$name", (engine) => {
  it.each([
    [0, "QD 6S AS KH 3D 6C 4D JD"],
    [1, "8D TS KH 7C 7D JC QH 8H"],
    ["9007199254740991", "2S 3H 8C 4S 6D KH 5C AS"],
  ])("deals number %s as the rules print it", (deal, start) => {
    expect(engine.deal(deal).slice(0, 8).join(" ")).toBe(start);
  });

  it.each([
    ["standard", [1, 1, 9, 81, 720, 6840, 70344, 791064]],
    ["strict", [1, 1, 9, 9, 72, 72, 504, 504]],
  ])("counts the move sequences of deal 1 under %s", (rules, counts) => {
    expect(counts.map((_, depth) => engine.perft({ rules, cards: dealCards(1) }, depth))).toEqual(counts);
  });
});

describe("the two engines agree", () => {
  it("on deals, across the 32-bit limits", () => {
    const examples = [[2 ** 31], [2 ** 32 - 1], [2 ** 32], [2 ** 53 - 1]];
    fc.assert(
      fc.property(fc.maxSafeNat(), (deal) => void expect(wasm.deal(deal)).toEqual(dealCards(deal))),
      { seed: 1, examples },
    );
  });

  it("on positions and perft", () => {
    fc.assert(
      fc.property(anyGame, (game) => {
        expect(wasm.play(game)).toEqual(referenceEngine.play(game));
        expect(wasm.perft(game, 3)).toBe(referenceEngine.perft(game, 3));
      }),
      { seed: 2, numRuns: 300 },
    );
  });

  it("on which move is illegal, and why", () => {
    const codes = new Set();
    fc.assert(
      fc.property(
        anyGame,
        fc.array(fc.oneof(anyMove, anyMove, fc.constantFrom("", "7H", null)), { maxLength: 2 }),
        fc.nat(),
        (game, extra, pick) => {
          const { piles, drawn } = referenceEngine.play(game);
          const top = drawn ?? piles[pick % piles.length].at(-1) ?? "AC";
          for (const ending of [extra, [`${top}-${pick % 16}`]]) {
            const longer = { ...game, moves: [...game.moves, ...ending] };
            const error = errorOf(() => referenceEngine.play(longer));
            expect(errorOf(() => wasm.play(longer))).toEqual(error);
            if (error) codes.add(error.code);
          }
        },
      ),
      { seed: 3, numRuns: 500 },
    );
    expect(codes.size).toBe(10);
  });

  it.each([1, 2 ** 32 - 150, 2 ** 53 - 300])("on the piles that 300 deals from %d need", (from) => {
    const batch = { piles: 4, deals: { from, count: 300 } };
    expect(wasm.runBatch(batch).pilesNeeded).toEqual(referenceEngine.runBatch(batch).pilesNeeded);
  });
});

it("gives a batch of card lists the results of their numbers", () => {
  const deals = Array.from({ length: 600 }, (_, index) => dealCards(5 + index));
  expect(wasm.runBatch({ deals })).toEqual(wasm.runBatch({ deals: { from: 5, count: 600 } }));
});

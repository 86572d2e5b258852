import { dealCards, referenceEngine } from "@corner-suite/engine";
import { describe, expect, it } from "vitest";
import {
  checkedSolution,
  expectAgreementWithPlainSearch,
  expectHonestBudget,
} from "../../engine/test/solver-checks.ts";
import { winsByPlainSearch } from "../test/plain-search.ts";
import { stirredGames } from "../test/stirred-games.ts";
import { createWasmEngine } from "./index.ts";

const wasm = await createWasmEngine();
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

describe("zones, outlines, partings and probes", () => {
  it.each(["standard", "aside", "strict", "strict-aside"])(
    "agree with plain search from any position under %s",
    (rules) => {
      expectAgreementWithPlainSearch(wasm, rules, 1);
    },
  );

  it("agree with plain search where the solver has to backtrack", () => {
    const verdicts = stirredGames(wasm, 1, 60).map((game) => {
      const isWon = checkedSolution(wasm, game).verdict === "winnable";
      // A win has been replayed, which is proof enough.
      if (!isWon) expect(winsByPlainSearch(game), JSON.stringify(game)).toBe(false);
      return isWon;
    });
    expect(verdicts.filter((isWon) => isWon).length).toBeGreaterThan(12);
    expect(verdicts.filter((isWon) => !isWon).length).toBeGreaterThan(12);
  });

  it("are checked by a plain search that can find a win", () => {
    const won = stirredGames(wasm, 2, 10).filter((game) => wasm.solve(game).verdict === "winnable");
    expect(new Set(won.map(winsByPlainSearch))).toEqual(new Set([true]));
  });

  it.each([8, 10, 12])("give the reference solver's verdicts with %d piles", (piles) => {
    const batch = { piles, deals: { from: 2 ** 40, count: piles === 8 ? 2000 : 200 } };
    expect(wasm.runBatch(batch).outcomes).toEqual(referenceEngine.runBatch(batch).outcomes);
  });

  it("win 74,381 of deals 1 to 1,000,000, and decide them all", () => {
    const counts = [0, 0, 0];
    for (const outcome of wasm.runBatch({ deals: { from: 1, count: 1_000_000 } }).outcomes) counts[outcome]++;
    expect(counts).toEqual([925_619, 74_381, 0]);
  });
});

describe("the solver's effort", () => {
  // Counts, unlike times, are the same on every machine. Lower a limit when the solver gets better.
  it.each([
    [8, 3.5],
    [9, 18],
    [10, 42],
  ])("with %d piles stays within %d states a deal", (piles, limit) => {
    const { states } = wasm.runBatch({ piles, deals: { from: 1, count: 100_000 } });
    expect(sum(states) / states.length).toBeLessThanOrEqual(limit);
  });

  it("does not depend on the deals decided before", () => {
    const { states } = wasm.runBatch({ deals: { from: 1, count: 2000 } });
    const backward = Array.from(states, (_, index) => wasm.solve({ cards: dealCards(2000 - index) }).states);
    expect(backward.reverse()).toEqual([...states]);
  });

  it.each([46073, 4692])("gives unknown for deal %d when the budget runs out", (deal) => {
    expectHonestBudget(wasm, { cards: dealCards(deal) });
  });
});

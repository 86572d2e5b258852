import { applyMove, dealCards, formatPosition, referenceEngine, statusOf } from "@corner-suite/engine";
import { describe, expect, it } from "vitest";
import { expectAgreementWithPlainSearch, expectHonestBudget } from "../../engine/test/solver-checks.ts";
import { hardestFutures } from "../test/hardest-futures.ts";
import { plainVerdict } from "../test/plain-search.ts";
import { createWasmEngine } from "./index.ts";

const wasm = await createWasmEngine();
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

describe("zones, outlines, partings, probes and the rule of the kings", () => {
  it.each(["standard", "aside", "strict", "strict-aside"])(
    "agree with plain search from any position under %s",
    (rules) => {
      expectAgreementWithPlainSearch(wasm, rules, 1);
    },
  );

  it.each([
    { piles: 6, positions: 300, wins: 0, losses: 50 },
    { piles: 7, positions: 300, wins: 20, losses: 150 },
    { piles: 8, positions: 100, wins: 30, losses: 50 },
  ])("agree with plain search where they have to go back, with $piles piles", ({ piles, positions, wins, losses }) => {
    const proved = { winnable: 0, unwinnable: 0, unknown: 0 };
    for (const position of hardestFutures(wasm, piles, positions)) {
      const { verdict, moves } = wasm.solve(position);
      const isWon = statusOf(moves.reduce(applyMove, position)) === "won";
      const truth = isWon ? "winnable" : plainVerdict(position, 3000);
      if (truth !== "unknown") expect(verdict, formatPosition(position)).toBe(truth);
      proved[truth]++;
    }
    expect(proved.winnable).toBeGreaterThanOrEqual(wins);
    expect(proved.unwinnable).toBeGreaterThanOrEqual(losses);
  });

  it("are checked by a plain search that can find a win", () => {
    const won = hardestFutures(wasm, 7, 50).filter((position) => wasm.solve(position).verdict === "winnable");
    expect(new Set(won.map((position) => plainVerdict(position, 100_000)))).toEqual(new Set(["winnable"]));
  });

  it.each([8, 10, 12])("give the reference solver's verdicts with %d piles", (piles) => {
    const batch = { piles, deals: { from: 2 ** 40, count: piles === 8 ? 800 : 80 } };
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
    [8, 1.35],
    [9, 8],
    [10, 20.2],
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

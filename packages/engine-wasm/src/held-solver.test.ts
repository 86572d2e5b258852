import { dealCards, OUTCOMES, referenceEngine } from "@corner-suite/engine";
import { describe, expect, it } from "vitest";
import {
  checkedSolution,
  expectAgreementWithPlainSearch,
  expectHonestBudget,
} from "../../engine/test/solver-checks.ts";
import { createWasmEngine } from "./index.ts";

const wasm = await createWasmEngine();

describe.each(["waste", "hand", "strict-waste", "strict-hand"])("the WebAssembly solver under %s", (rules) => {
  it("agrees with plain search, and its wins replay", () => {
    expectAgreementWithPlainSearch(wasm, rules, 4);
  });

  it("decides a batch as the reference does, and each deal as if it were alone", () => {
    const batch = { rules, piles: rules.startsWith("strict") ? 14 : 10, deals: { from: 1, count: 20 } };
    const { outcomes, states } = wasm.runBatch(batch);
    expect(outcomes).toEqual(referenceEngine.runBatch(batch).outcomes);
    expect(outcomes).not.toContain(OUTCOMES.indexOf("unknown"));
    expect([...states]).toEqual(
      [...states].map((_, index) => wasm.solve({ ...batch, cards: dealCards(index + 1) }).states),
    );
  });
});

it.each([
  ["waste", 9, 1],
  ["hand", 6, 1],
  ["strict-waste", 13, 17],
])("gives unknown for a spent budget under %s with %i piles, for deal %i", (rules, piles, deal) => {
  expectHonestBudget(wasm, { rules, piles, cards: dealCards(deal) });
});

it.each([
  ["strict-waste", 78],
  ["strict-hand", 375],
])("wins under %s deal %i, which is lost by building whenever a card can", (rules, deal) => {
  for (const engine of [wasm, referenceEngine]) {
    expect(checkedSolution(engine, { rules, piles: 15, cards: dealCards(deal) }).verdict).toBe("winnable");
  }
});

import { dealCards, OUTCOMES, referenceEngine } from "@corner-suite/engine";
import { describe, expect, it } from "vitest";
import exhaustive from "../../engine/test/fixtures/exhaustive-verdicts.json";
import solvitaire from "../../engine/test/fixtures/solvitaire-verdicts.json";
import standard from "../../engine/test/fixtures/standard-deals.json";
import { checkedSolution } from "../../engine/test/solver-checks.ts";
import { createWasmEngine } from "./index.ts";

const wasm = await createWasmEngine();

// The reference engine takes fewer deals, since it is far slower.
describe.each([
  { engine: referenceEngine, firstDeals: 300, hardDeals: standard.hard.slice(-1) },
  { engine: wasm, firstDeals: 10_000, hardDeals: standard.hard },
])("the $engine.name engine, with the default budget,", ({ engine, firstDeals, hardDeals }) => {
  it.each(exhaustive.groups)("agrees with exhaustive search under $rules with $piles piles", (group) => {
    const { rules, piles } = group;
    for (const verdict of ["winnable", "unwinnable"]) {
      for (const deal of group[verdict]) {
        expect(checkedSolution(engine, { rules, piles, cards: dealCards(deal) }).verdict, `deal ${deal}`).toBe(verdict);
      }
    }
  });

  it("agrees with Solvitaire", () => {
    for (const { cards, verdict } of solvitaire.deals) {
      expect(checkedSolution(engine, { cards: cards.split(" ") }).verdict, cards).toBe(verdict);
    }
  });

  it(`wins the same of deals 1 to ${firstDeals} as a native solver, and leaves none unknown`, () => {
    const { outcomes } = engine.runBatch({ deals: { from: 1, count: firstDeals } });
    const dealsThatAre = (name) => [...outcomes].flatMap((code, index) => (OUTCOMES[code] === name ? [index + 1] : []));
    expect(dealsThatAre("won")).toEqual(standard.winnableUpTo10000.filter((deal) => deal <= firstDeals));
    expect(dealsThatAre("unknown")).toEqual([]);
  });

  it("decides hard deals", () => {
    for (const { deal, verdict } of hardDeals) {
      expect(checkedSolution(engine, { cards: dealCards(deal) }).verdict, `deal ${deal}`).toBe(verdict);
    }
  });
});

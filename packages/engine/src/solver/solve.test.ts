import { describe, expect, it } from "vitest";
import { gameOf } from "../../test/games.ts";
import { checkedSolution, expectAgreementWithPlainSearch, expectHonestBudget } from "../../test/solver-checks.ts";
import { dealCards, referenceEngine as engine, OUTCOMES, RULE_SET_NAMES } from "../index.ts";

describe("the reference solver", () => {
  it.each(RULE_SET_NAMES)("agrees with plain search under %s, and its wins replay", (rules) => {
    expectAgreementWithPlainSearch(engine, rules, 1);
  });

  it("goes on from every position along a win, to the finished game", () => {
    const game = { rules: "waste", piles: 12, cards: dealCards(6) };
    const { moves } = engine.solve(game);
    for (const length of [1, 2, 3, 60, 61, moves.length - 2, moves.length - 1]) {
      expect(checkedSolution(engine, { ...game, moves: moves.slice(0, length) }).verdict).toBe("winnable");
    }
    expect(engine.solve({ ...game, moves }, { budget: 0 })).toEqual({ verdict: "winnable", moves: [], states: 0 });
  });

  it.each([
    ["a lost game", gameOf("5C 9D", "d 5C-1 d", { piles: 1 })],
    [
      "a game with a card set aside",
      gameOf("KC KD KH KS 2C", "d KC-1 d KD-2 d KH-3 d KS-4 d", { rules: "aside", piles: 4 }),
    ],
    ["a deal that breaks the bound", { cards: dealCards(1) }],
    ["a deal whose last draw breaks the bound", { rules: "hand", piles: 3, cards: dealCards(1) }],
  ])("needs no state for %s", (_, game) => {
    expect(engine.solve(game, { budget: 0 })).toEqual({ verdict: "unwinnable", moves: [], states: 0 });
  });
});

describe("a spent budget", () => {
  it.each([
    ["standard", 9, 6],
    ["standard", 9, 57],
    ["strict", 15, 137],
    ["waste", 9, 1],
    ["hand", 6, 1],
    ["strict-waste", 13, 17],
  ])("gives unknown under %s with %i piles, for deal %i", (rules, piles, deal) => {
    expectHonestBudget(engine, { rules, piles, cards: dealCards(deal) });
  });

  it("is counted apart in a batch", () => {
    const { outcomes } = engine.runBatch({ deals: { from: 5, count: 2 }, budget: 10 });
    expect([...outcomes].map((outcome) => OUTCOMES[outcome])).toEqual(["lost", "unknown"]);
  });
});

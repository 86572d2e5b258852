import { applyMove, dealCards, formatPosition, OUTCOMES, referenceEngine, statusOf } from "@corner-suite/engine";
import { describe, expect, it } from "vitest";
import {
  checkedSolution,
  expectAgreementWithPlainSearch,
  expectHonestBudget,
} from "../../engine/test/solver-checks.ts";
import { laidOut, randomBelow } from "../test/any-position.ts";
import { borderlinePositions } from "../test/borderline-positions.ts";
import { plainHeldVerdict } from "../test/plain-held-search.ts";
import { createWasmEngine } from "./index.ts";

const wasm = await createWasmEngine();

describe.each(["waste", "hand", "strict-waste", "strict-hand"])("the WebAssembly solver under %s", (rules) => {
  it("agrees with plain search, and its wins replay", () => {
    // Under strict-hand the test for spaces decides these losses with no search. The deals of verdicts.test.ts need one.
    expectAgreementWithPlainSearch(wasm, rules, 2, rules === "strict-hand" ? 0 : 2);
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
  ["waste", 6, 1],
  ["hand", 9, 1],
  ["hand", 5, 1],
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

describe("holds, outlines, partings, deadlines and the test for spaces", () => {
  it.each([
    ["waste", 6, 40],
    ["waste", 7, 42],
    ["strict-waste", 12, 15],
  ])("agree with plain search on narrow wins and losses under %s with %i piles", (rules, piles, fewestDraws) => {
    const walks = borderlinePositions(wasm, { rules, piles, fewestDraws, walks: 8, seed: 1 });
    let searchedLosses = 0;
    let plainWins = 0;
    for (const { position, verdict, moves, states } of walks) {
      const name = formatPosition(position);
      if (verdict === "winnable") {
        expect(statusOf(moves.reduce(applyMove, position)), name).toBe("won");
        if (plainWins === 0 && plainHeldVerdict(position, 1500) === "winnable") plainWins++;
      } else if (verdict === "unwinnable") {
        const truth = plainHeldVerdict(position, 1500);
        expect(truth, name).not.toBe("winnable");
        if (truth === "unwinnable" && states > 0) searchedLosses++;
      }
    }
    expect(plainWins).toBe(1);
    expect(searchedLosses).toBeGreaterThanOrEqual(3);
  });

  it.each([
    ["waste", 6, 10],
    ["hand", 5, 10],
    ["strict-waste", 7, 0],
  ])(
    "agree with plain search on cramped positions under %s that play need not reach",
    (rules, fewestPiles, fewestCards) => {
      const random = randomBelow(3);
      const proved = { winnable: 0, unwinnable: 0 };
      for (let round = 0; round < 150; round++) {
        const position = laidOut(random, {
          rules,
          piles: fewestPiles + random(2),
          most: fewestCards + random(53 - fewestCards),
        });
        const { verdict, moves, states } = wasm.solve(position, { budget: 5000 });
        if (verdict === "unknown") continue;
        const replayed = () => (statusOf(moves.reduce(applyMove, position)) === "won" ? "winnable" : "not won");
        const truth = verdict === "winnable" ? replayed() : plainHeldVerdict(position, 400);
        if (truth === "unknown") continue;
        expect(verdict, formatPosition(position)).toBe(truth);
        if (states > 1) proved[verdict]++;
      }
      expect(Math.min(proved.winnable, proved.unwinnable)).toBeGreaterThanOrEqual(3);
    },
  );

  // Each of these deals is called lost if its step is made a little too bold.
  it.each([
    ["the partings that are tried", [20, 63, 82]],
    ["the partings that may outlast a card", [518, 618]],
    ["the pairings", [1983, 2557]],
    ["the deadline of a waste", [4, 30, 53]],
    ["the outlines of a probe", [33, 113]],
    ["the test that no pile can be emptied", [117, 123]],
  ])("keep the wins under waste with six piles that rest on %s", (_, deals) => {
    for (const deal of deals) {
      const game = { rules: "waste", piles: 6, cards: dealCards(deal) };
      expect(checkedSolution(wasm, game).verdict, `deal ${deal}`).toBe("winnable");
    }
  });

  it("lose deal 106567 under waste, which a playout wins if piles may join before a card that builds is down", () => {
    const { outcomes } = wasm.runBatch({ rules: "waste", deals: { from: 106_567, count: 1 } });
    expect(OUTCOMES[outcomes[0]]).toBe("lost");
  });

  // The narrow beams miss these wins, so a step that pruned too much would call them lost.
  it.each([
    ["waste", 7, [3, 40, 69]],
    ["hand", 5, [11, 15]],
  ])("keep the wins under %s with %i piles that few lines reach", (rules, piles, deals) => {
    for (const deal of deals) {
      expect(checkedSolution(wasm, { rules, piles, cards: dealCards(deal) }).verdict, `deal ${deal}`).toBe("winnable");
    }
  });
});

// Counts, unlike times, are the same on every machine. Lower a limit when the solver gets better.
it.each([
  ["waste", 9, 20_000, 118, 5],
  ["hand", 9, 50_000, 80, 1],
  ["strict-waste", 9, 20_000, 11, 19_996],
  ["strict-hand", 9, 20_000, 11, 19_978],
  ["waste", 5, 200, 1900, 200],
  ["waste", 6, 1, 16_000, 1],
  ["waste", 7, 30, 45_000, 4],
  ["hand", 6, 50, 7000, 0],
])("under %s with %i piles decides %i deals within %i states each", (rules, piles, count, limit, lost) => {
  const { states, outcomes } = wasm.runBatch({ rules, piles, deals: { from: 1, count } });
  const countOf = (name) => outcomes.filter((code) => OUTCOMES[code] === name).length;
  expect([countOf("lost"), countOf("unknown")]).toEqual([lost, 0]);
  expect(states.reduce((sum, spent) => sum + spent, 0) / count).toBeLessThanOrEqual(limit);
});

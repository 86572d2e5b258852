import { dealCards, formatPosition, positionOf, referenceEngine, verify } from "@corner-suite/engine";
import { describe, expect, it } from "vitest";
import { closeCalls } from "../../engine/test/close-calls.ts";
import best from "../../engine/test/fixtures/best-scores.json";
import { laidOut, randomBelow } from "../test/any-position.ts";
import { createWasmEngine } from "./index.ts";

const wasm = await createWasmEngine();
const prove = true;

describe.each([
  { engine: referenceEngine, count: 30 },
  { engine: wasm, count: 300 },
])("the $engine.name engine", ({ engine, count }) => {
  it(`finds the best scores of deals 1 to ${count}, alone and in a batch, with evidence that holds`, () => {
    const expected = best.scores.slice(0, count);
    const claims = expected.map((_, at) => ({
      deal: at + 1,
      ...engine.solve({ cards: dealCards(at + 1) }, { prove }),
    }));
    expect(claims.map((claim) => claim.best?.score ?? 52)).toEqual(expected);
    expect(claims.filter((claim) => verify(claim).result !== "confirmed")).toEqual([]);
    const batch = { deals: { from: 1, count } };
    expect(engine.runBatch({ ...batch, best: true })).toEqual({
      ...engine.runBatch(batch),
      scores: Uint8Array.from(expected),
    });
  });

  it("keeps a proof when the budget runs out before the best score", () => {
    const solution = engine.solve({ cards: dealCards(1) }, { prove, budget: 0 });
    expect(solution).toEqual({ verdict: "unwinnable", moves: [], states: 0, proof: { from: 43, to: 44 }, best: null });
    expect([...engine.runBatch({ deals: { from: 5, count: 2 }, best: true, budget: 0 }).scores]).toEqual([0, 0]);
  });

  it.each([
    ["a win", 6, {}, undefined],
    ["an unknown deal", 6, {}, 1],
    ["a loss with a hand", 1, { rules: "hand", piles: 3 }, undefined],
  ])("has no evidence of a loss for %s", (_, deal, choice, budget) => {
    const game = { cards: dealCards(deal), ...choice };
    expect(engine.solve(game, { prove, budget })).toEqual({
      ...engine.solve(game, { budget }),
      proof: null,
      best: null,
    });
  });

  it("refuses what it cannot do", () => {
    expect(() => engine.solve({ cards: dealCards(1) }, { prove: "yes" })).toThrow("true or false");
    for (const other of [{ rules: "aside" }, { player: "expert" }])
      expect(() => engine.runBatch({ deals: [], best: true, ...other })).toThrow("Only the solver gives best scores");
  });
});

it.each(["standard", "aside", "strict", "strict-aside"])("both engines give the same proofs under %s", (rules) => {
  const random = randomBelow(5);
  const positions = [
    ...Array.from(closeCalls(rules, 1), ({ game }) => positionOf(game)),
    ...Array.from({ length: 60 }, () => laidOut(random, { rules, piles: 1 + random(10) })),
  ];
  const kinds = new Set();
  for (const position of positions) {
    const solution = wasm.solve(position, { prove });
    const { proof } = solution;
    if (!proof) continue;
    const claim = { position: formatPosition(position), rules, piles: position.piles.length, ...solution };
    const other = referenceEngine.solve(position, { prove });
    expect([other.proof, other.best?.score], claim.position).toEqual([proof, solution.best?.score]);
    expect(solution.best !== null).toBe(!rules.includes("aside"));
    expect([verify(claim).result, verify({ ...claim, ...other }).result], claim.position).toEqual([
      "confirmed",
      "confirmed",
    ]);
    if (position.held.length > 0) expect(proof).toEqual({ from: null, to: 52 - position.stock.length });
    else if (position.rules.pileMoves && proof.from !== null)
      expect(verify({ ...claim, proof: { ...proof, from: proof.from + 1 } }).result).toBe("refuted");
    kinds.add(`${proof.from === null} ${position.drawn === null}`);
  }
  expect(kinds.size).toBe(4);
});

it.each(["standard", "strict"])(
  "both engines give the same best scores for the deals of a position under %s",
  (rules) => {
    const position = positionOf({ rules, piles: 7, cards: dealCards(2), moves: ["d"] });
    const batch = { position, deals: { from: 1, count: 40 }, best: true };
    const { scores } = wasm.runBatch(batch);
    expect(scores).toEqual(referenceEngine.runBatch(batch).scores);
    expect(Math.min(...scores)).toBeGreaterThanOrEqual(7);
  },
);

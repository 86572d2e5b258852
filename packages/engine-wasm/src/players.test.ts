import { createHash } from "node:crypto";
import { dealCards, OUTCOMES, RULE_SET_NAMES, referenceEngine } from "@corner-suite/engine";
import { resolveRules } from "@corner-suite/engine/rule-sets";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { anyGame } from "../../engine/test/games.ts";
import { anyRules, playOut } from "../../engine/test/players.ts";
import { createWasmEngine } from "./index.ts";
import { revisionOf } from "./revisions.ts";

const wasm = await createWasmEngine();

const total = (numbers) => numbers.reduce((sum, number) => sum + number, 0);

describe.each(["random", "greedy", "expert"])("%s", (player) => {
  it("makes the reference's moves from any position, however the undrawn stock is ordered", () => {
    fc.assert(
      fc.property(anyGame, fc.maxSafeNat(), (game, seed) => {
        const moves = referenceEngine.choose(game, player, { seed });
        expect(wasm.choose(game, player, { seed })).toEqual(moves);
        const drawn = game.cards.slice(0, 52 - wasm.play(game).stock);
        const cards = [...drawn, ...dealCards(seed).filter((card) => !drawn.includes(card))];
        expect(wasm.choose({ ...game, cards }, player, { seed })).toEqual(moves);
      }),
      { seed: 1, numRuns: 150 },
    );
  });

  it("ends every game, where a batch of either engine ends it", () => {
    fc.assert(
      fc.property(anyRules, fc.nat(), fc.maxSafeNat(), (choice, from, seed) => {
        const batch = { ...choice, player, seed, deals: { from, count: 1 } };
        const result = wasm.runBatch(batch);
        expect(result).toEqual(referenceEngine.runBatch(batch));
        const { status, score } = wasm.play(playOut(wasm, { ...choice, cards: dealCards(from) }, player, seed));
        expect({ status, score }).toEqual({ status: OUTCOMES[result.outcomes[0]], score: result.scores[0] });
      }),
      { seed: 2, numRuns: 40 },
    );
  });

  it("scores a deal alike in any batch", () => {
    const scores = ([from, count]) => [...wasm.runBatch({ player, seed: 7, deals: { from, count } }).scores];
    expect([...scores([1, 1]), ...scores([2, 270]), ...scores([272, 29])]).toEqual(scores([1, 300]));
  });
});

/** Every move of two deals for each rule set and five numbers of piles. */
function digestOf(player) {
  const hash = createHash("sha256");
  for (const rules of RULE_SET_NAMES) {
    for (const piles of [1, 4, 9, 12, 15]) {
      for (const deal of [1, 2 ** 53 - 1]) {
        hash.update(`${playOut(wasm, { rules, piles, cards: dealCards(deal) }, player, deal).moves.join(" ")}\n`);
      }
    }
  }
  return hash.digest("hex").slice(0, 16);
}

describe("the play of random and greedy never changes", () => {
  describe.each([referenceEngine, wasm])("in the $name engine", (engine) => {
    it.each([
      [
        "random",
        "d 8D-2 8D-3 8D-5 8D-1 8D-4 8D-5 8D-3 d TS-5 d KH-2 TS-4 KH-5 KH-1 TS-2 TS-4 KH-5 KH-2 8D-5 d 7C-5 KH-3 KH-1 TS-3 KH-2 7C-4 8D-1 8D-5 d 7D-1 7D-5 d JC-1 TS-1 d QH-3 QH-2 d 8H-3 d 6C-4 7D-3 6C-3 7C-5 7C-4 7C-5 7C-4 6C-4 6C-3 6C-4 6C-3 7C-5 d JS-4 6C-5 6C-3 TS-4 JC-2 6C-1 TS-2 d",
      ],
      [
        "greedy",
        "d 8D-1 d TS-2 d KH-3 d 7C-1 d 7D-4 d JC-5 TS-5 d QH-3 TS-2 JC-3 TS-3 d 8H-2 7D-2 d 6C-1 d JS-4 d 7H-5 d 9S-3 d",
      ],
    ])("%s on deal 1 with five piles", (player, moves) => {
      expect(playOut(engine, { piles: 5, cards: dealCards(1) }, player).moves.join(" ")).toBe(moves);
    });
  });

  it.each([
    ["random", "9b9c2f2c3beb2e70", [6514, 17604, 19313, 23500, 5449, 15527, 16034, 20431]],
    ["greedy", "51bf736fc6a07632", [11214, 20740, 22475, 24995, 6783, 16290, 17133, 21171]],
  ])("%s under every rule set", (player, digest, scores) => {
    expect(digestOf(player)).toBe(digest);
    const deals = { from: 1, count: 500 };
    expect(RULE_SET_NAMES.map((rules) => total(wasm.runBatch({ rules, player, deals }).scores))).toEqual(scores);
  });
});

describe("the expert", () => {
  it("plays as its revision says, so that no run mixes two experts", () => {
    const revisions = ["standard", "hand"].map((rules) => revisionOf("wasm", "expert", resolveRules({ rules })));
    expect([...revisions, digestOf("expert")]).toEqual([2, 3, "91b2823113c358db"]);
  });

  it.each(["standard", "aside", "waste", "hand"])("makes the reference's moves in whole games under %s", (rules) => {
    for (const piles of [3, 6, 9, 12]) {
      const game = { rules, piles, cards: dealCards(6) };
      expect(playOut(wasm, game, "expert")).toEqual(playOut(referenceEngine, game, "expert"));
    }
  });

  it.each([
    ["standard", 9, 20_000, 0.054],
    ["standard", 12, 300, 0.7],
    ["waste", 9, 2000, 0.975],
    ["waste", 8, 500, 0.74],
    ["hand", 9, 500, 0.995],
    ["hand", 6, 500, 0.8],
  ])("wins enough under %s with %i piles, on deals that it did not learn from", (rules, piles, count, rate) => {
    const { outcomes } = wasm.runBatch({ rules, piles, player: "expert", deals: { from: 1, count } });
    expect(total(outcomes) / count).toBeGreaterThanOrEqual(rate);
  });
});

import { referenceEngine } from "@corner-suite/engine";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { anyGame } from "../../engine/test/games.ts";
import { createWasmEngine } from "./index.ts";

const wasm = await createWasmEngine();

describe.each(["random", "greedy", "expert"])("%s", (player) => {
  it("makes the same moves in both engines, from any position", () => {
    fc.assert(
      fc.property(anyGame, fc.maxSafeNat(), (game, seed) => {
        expect(wasm.choose(game, player, { seed })).toEqual(referenceEngine.choose(game, player, { seed }));
        const batch = { rules: game.rules, piles: game.piles, deals: [game.cards], player, seed };
        expect(wasm.runBatch(batch)).toEqual(referenceEngine.runBatch(batch));
      }),
      { seed: 1, numRuns: 60 },
    );
  });
});

import { applyMove, dealCards, positionOf, RULE_SET_NAMES, referenceEngine } from "@corner-suite/engine";
import { explainLoss, LOSS_CAUSES } from "@corner-suite/engine/loss";
import { decodeMove } from "@corner-suite/engine/packed-moves";
import { describe, expect, it } from "vitest";
import { laidOut, randomBelow } from "../test/any-position.ts";
import { createWasmEngine } from "./index.ts";

const wasm = await createWasmEngine();
const ALL = { keepMoves: true, explainLosses: true };

const movesOf = ({ moves: { codes, ends } }, index) =>
  Array.from(codes.subarray(ends[index - 1] ?? 0, ends[index]), decodeMove);

describe("a batch that keeps its moves and explains its losses", () => {
  it.each(["random", "greedy", "expert"])("is the same on both engines for %s, from any position", (player) => {
    const random = randomBelow(7);
    for (let round = 0; round < 24; round++) {
      const laid = laidOut(random, { rules: RULE_SET_NAMES[round % 8], piles: 5 + random(5), most: 42 + random(11) });
      const position = laid.stock.length > 0 && random(2) ? applyMove(laid, "d") : laid;
      const batch = { position, player, deals: { from: round, count: 2 }, ...ALL };
      expect(wasm.runBatch(batch)).toEqual(referenceEngine.runBatch(batch));
    }
  });

  it("gives the solver's losses the same reasons on both engines, from any position", () => {
    const random = randomBelow(8);
    const causes = new Set();
    for (let round = 0; round < 80; round++) {
      const laid = laidOut(random, { rules: RULE_SET_NAMES[round % 8], piles: 4 + random(5), most: 44 + random(9) });
      const position = laid.stock.length > 0 && random(2) ? applyMove(laid, "d") : laid;
      const batch = { position, deals: { from: round, count: 3 }, explainLosses: true };
      const { losses } = wasm.runBatch(batch);
      expect(losses).toEqual(referenceEngine.runBatch(batch).losses);
      for (const cause of losses.causes) causes.add(LOSS_CAUSES[cause]);
    }
    expect(causes).toEqual(new Set(["too-few-piles", "blocked", "already-lost", undefined]));
  });

  it.each([
    ["standard", undefined, 40, ["too-few-piles", "blocked", "play"]],
    ["aside", 40, 40, ["too-few-piles", "blocked", "unknown"]],
    ["waste", 300, 6, ["play"]],
  ])("explains greedy's moves under %s with a budget of %s as explainLoss does", (rules, budget, count, causes) => {
    const result = wasm.runBatch({ rules, player: "greedy", budget, deals: { from: 1, count }, ...ALL });
    const { outcomes, losses } = result;
    for (let index = 0; index < count; index++) {
      const start = positionOf({ rules, cards: dealCards(1 + index) });
      const loss = outcomes[index] === 0 ? explainLoss(wasm, start, movesOf(result, index), { budget }) : {};
      expect([losses.causes[index], losses.draws[index], losses.noWinAfter[index]]).toEqual([
        LOSS_CAUSES.indexOf(loss.cause),
        loss.draw ?? -1,
        loss.noWinAfter ?? -1,
      ]);
    }
    expect(Array.from(losses.causes, (cause) => LOSS_CAUSES[cause])).toEqual(expect.arrayContaining(causes));
  });

  it.each([
    ["standard", 1100],
    ["waste", 20],
    ["hand", 20],
  ])("has the solver's own moves under %s", (rules, count) => {
    const batch = { rules, deals: { from: 1, count } };
    const result = wasm.runBatch({ ...batch, ...ALL });
    expect(result).toMatchObject(wasm.runBatch(batch));
    for (let index = count - 20; index < count; index++)
      expect(movesOf(result, index)).toEqual(wasm.solve({ rules, cards: dealCards(1 + index) }).moves);
  });

  it("has the reference solver's wins", () => {
    const result = referenceEngine.runBatch({ piles: 13, deals: { from: 6, count: 1 }, keepMoves: true });
    expect(referenceEngine.play({ piles: 13, cards: dealCards(6), moves: movesOf(result, 0) }).status).toBe("won");
  });

  it.each([wasm, referenceEngine])("is refused with winsOnly by the $name engine", (engine) => {
    expect(() => engine.runBatch({ deals: { from: 1, count: 1 }, keepMoves: true, winsOnly: true })).toThrow(/neither/);
  });
});

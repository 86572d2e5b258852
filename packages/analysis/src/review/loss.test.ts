import { dealCards, dealPosition, parsePosition, positionOf, referenceEngine } from "@corner-suite/engine";
import { explainLoss, reasonForLoss } from "@corner-suite/engine/loss";
import { createWasmEngine } from "@corner-suite/engine-wasm";
import { expect, test } from "vitest";

const engine = await createWasmEngine();

function greedyGame(deal, rules = "standard") {
  const game = { rules, cards: dealCards(deal), moves: [] };
  while (engine.play(game).status === "playing") game.moves.push(...engine.choose(game, "greedy"));
  return game;
}

const lossOf = (game, on = engine, options = {}) =>
  explainLoss(on, positionOf({ ...game, moves: [] }), game.moves, options);

test("the order of the cards alone loses at the first draw that needs a tenth pile", () => {
  const reason = { cause: "too-few-piles", draw: 22, card: "KH" };
  expect(reasonForLoss(positionOf({ cards: dealCards(3) }))).toMatchObject(reason);
  expect(reasonForLoss(positionOf({ cards: dealCards(3), moves: ["d", "2D-1", "d"] }))).toMatchObject(reason);
});

test("a position with a card set aside is already lost", () => {
  expect(reasonForLoss(dealPosition(parsePosition("KH; held 2C", { rules: "aside" }), 1)).cause).toBe("already-lost");
});

test("a player's loss names the draw that lost, and the one after which no win was left", () => {
  const causes = new Set();
  for (let deal = 1; deal <= 40; deal++) {
    const game = greedyGame(deal);
    const { status, score, drawn } = engine.play(game);
    if (status === "won") continue;
    const { cause, draw, card, noWinAfter } = lossOf(game);
    const first = [...game.moves.keys(), game.moves.length]
      .map((count) => ({ ...game, moves: game.moves.slice(0, count) }))
      .find((earlier) => engine.solve(earlier).verdict === "unwinnable");
    expect([draw, card, noWinAfter]).toEqual([score + 1, drawn, 52 - engine.play(first).stock]);
    expect(cause === "play").toBe(noWinAfter > 0);
    causes.add(cause);
  }
  expect(causes).toEqual(new Set(["too-few-piles", "blocked", "play"]));
});

test("under ASIDE the first card set aside loses", () => {
  expect(lossOf(greedyGame(6, "aside"))).toEqual(lossOf(greedyGame(6)));
});

test("a spent budget leaves the cause unknown", () => {
  expect(lossOf(greedyGame(6), referenceEngine, { budget: 0 })).toMatchObject({ cause: "unknown", noWinAfter: null });
});

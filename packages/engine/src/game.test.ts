import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { anyGame, errorOf, gameOf } from "../test/games.ts";
import { DECK } from "./cards.ts";
import { applyMove, dealCards, referenceEngine as engine, legalMoves, parseMoves, positionOf } from "./index.ts";
import { refusalOf } from "./refusal.ts";

describe("an illegal move", () => {
  const stack = "d 7H-1 d 6S-1";
  const heldTwo = "d KC-1 d d";
  it.each([
    ["card-covered", "7H is covered by 6S.", "7H 6S", stack, "7H-2", {}],
    ["must-place", "7H has been drawn and must be placed first.", "7H", "d", "d", {}],
    ["card-in-stock", "2C has not been drawn yet.", "7H 6S", stack, "2C-2", {}],
    ["same-pile", "6S is already on pile 1.", "7H 6S", stack, "6S-1", {}],
    ["no-such-pile", "There is no pile 10: piles count from 1 to 9.", "7H 6S", stack, "6S-10", {}],
    ["no-such-pile", "There is no pile 0", "7H 6S", stack, "6S-0", {}],
    ["does-not-fit", "KS does not go on AH", "AH KS", "d AH-1 d", "KS-1", {}],
    ["no-pile-moves", "6S is on the tableau", "7H 6S", stack, "6S-2", { rules: "strict" }],
    ["game-over", "The game is over.", "7H 9S", "d 7H-1 d", "d", { piles: 1 }],
    ["card-set-aside", "2S was set aside", "KC 2S 3S", heldTwo, "2S-1", { rules: "aside", piles: 1 }],
    ["card-covered", "2S is covered by 3S.", "KC 2S 3S", heldTwo, "2S-1", { rules: "waste", piles: 1 }],
    ["malformed-move", '"7h-1" is not a move', "7H", "d", "7h-1", {}],
  ])("has the code %s and says: %s", (code, sentence, cards, moves, move, choice) => {
    const game = gameOf(cards, `${moves} ${move}`, choice);
    expect(errorOf(() => engine.play(game))).toEqual({
      name: "IllegalMoveError",
      code,
      message: expect.stringContaining(sentence),
      index: game.moves.length - 1,
    });
  });

  it("changes nothing", () => {
    const position = positionOf(gameOf("7H 6S", stack));
    const before = structuredClone(position);
    expect(() => applyMove(position, "7H-2")).toThrow();
    expect(position).toEqual(before);
  });
});

describe("legal moves", () => {
  it("are exactly the moves that are not refused, and run out only when the game is over", () => {
    const everyMove = ["d", ...DECK.flatMap((card) => Array.from({ length: 17 }, (_, pile) => `${card}-${pile}`))];
    fc.assert(
      fc.property(anyGame, (game) => {
        const position = positionOf(game);
        const legal = legalMoves(position);
        expect(everyMove.filter((move) => refusalOf(position, move) === null).sort()).toEqual([...legal].sort());
        expect(legal.length === 0).toBe(engine.play(game).status !== "playing");
      }),
      { seed: 1, numRuns: 80 },
    );
  });

  it("remain when the next draw is sure to lose and nothing helps", () => {
    expect(engine.play(gameOf("AH", "d AH-1", { piles: 1 }))).toMatchObject({ status: "playing", legal: ["d"] });
  });
});

describe("bad input", () => {
  const cards = dealCards(1);
  it.each([
    ["bad-rules", "Choose standard, aside, waste", () => engine.play({ cards, rules: "toString" })],
    ["bad-piles", "from 1 to 15, not 16", () => engine.play({ cards, piles: 16 })],
    ["bad-piles", "not 2.5", () => engine.play({ cards, piles: 2.5 })],
    ["bad-cards", "TS appears twice and 8D is missing", () => engine.play({ cards: cards.with(0, "TS") })],
    ["bad-cards", '"10S" is not a card', () => engine.play({ cards: cards.with(1, "10S") })],
    ["bad-cards", "not undefined", () => engine.play({})],
    ["bad-moves", "are a list", () => engine.play({ cards, moves: "d" })],
    ["bad-deal-number", '"9007199254740992"', () => engine.deal("9007199254740992")],
    ["bad-deal-number", "not -1", () => engine.deal(-1)],
    ["bad-depth", "not -1", () => engine.perft({ cards }, -1)],
    ["bad-budget", "fits in memory", () => engine.solve({ cards }, { budget: 1e12 })],
    ["bad-player", "random, greedy or expert", () => engine.choose({ cards }, "solver")],
    ["bad-range", "pass the last deal number", () => engine.runBatch({ deals: { from: 2 ** 53 - 1, count: 2 } })],
    ["malformed-move", '"x" is not a move', () => parseMoves("d x")],
  ])("gives %s: %s", (code, sentence, call) => {
    expect(errorOf(call)).toMatchObject({ code, message: expect.stringContaining(sentence) });
  });
});

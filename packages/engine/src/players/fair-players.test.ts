import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { anyGame, gameOf } from "../../test/games.ts";
import { anyRules, playOut } from "../../test/players.ts";
import { dealCards, referenceEngine as engine, OUTCOMES } from "../index.ts";

describe.each(["random", "greedy", "expert"])("%s", (player) => {
  it("answers with legal moves up to its next draw or the game's end, and with none after that", () => {
    fc.assert(
      fc.property(anyGame, (game) => {
        const moves = engine.choose(game, player);
        expect(moves.length > 0).toBe(engine.play(game).status === "playing");
        expect(moves.slice(0, -1)).not.toContain("d");
        const after = engine.play({ ...game, moves: [...game.moves, ...moves] });
        expect(moves.at(-1) === "d" || after.status !== "playing").toBe(true);
      }),
      { seed: 1, numRuns: 60 },
    );
  });

  it("does not loop on a card that can only shuttle between two piles", () => {
    const game = gameOf("8C 8D 7H", "d 8C-1 d 8D-2 d 7H-1", { piles: 2 });
    expect(engine.play(game).legal).toEqual(["d", "7H-2"]);
    for (let seed = 0; seed < 20; seed++) {
      const end = playOut(engine, game, player, seed);
      expect(engine.play(end).status).toBe("lost");
      expect(end.moves.length).toBeLessThan(30);
    }
  });

  it("makes the same moves however the undrawn stock is ordered", () => {
    fc.assert(
      fc.property(anyGame, fc.nat(), (game, shuffle) => {
        const drawn = game.cards.slice(0, 52 - engine.play(game).stock);
        const cards = [...drawn, ...dealCards(shuffle).filter((card) => !drawn.includes(card))];
        expect(engine.choose({ ...game, cards }, player)).toEqual(engine.choose(game, player));
      }),
      { seed: 2, numRuns: 60 },
    );
  });

  it("scores a deal alike in any batch, by number or by its cards", () => {
    const scores = (deals) => [...engine.runBatch({ player, seed: 7, deals }).scores];
    const parts = [{ from: 1, count: 1 }, { from: 2, count: 4 }, [6, 7, 8].map((deal) => dealCards(deal))];
    expect(parts.flatMap(scores)).toEqual(scores({ from: 1, count: 8 }));
  });

  it("ends every game, where a batch ends it", () => {
    fc.assert(
      fc.property(anyRules, fc.nat(), fc.maxSafeNat(), (choice, deal, seed) => {
        const cards = dealCards(deal);
        const { status, score } = engine.play(playOut(engine, { ...choice, cards }, player, seed));
        const { outcomes, scores } = engine.runBatch({ ...choice, player, seed, deals: [cards] });
        expect({ status, score }).toEqual({ status: OUTCOMES[outcomes[0]], score: scores[0] });
      }),
      { seed: 3, numRuns: 12 },
    );
  });
});

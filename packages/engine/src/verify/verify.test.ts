import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { CLAIMS } from "../../test/claims.ts";
import { anyGame, anyMove } from "../../test/games.ts";
import { dealCards, IllegalMoveError, positionOf, rankOf, scoreOf, verify } from "../index.ts";
import { scoreAfter } from "./replay.ts";
import { everyLayout } from "./window.ts";

describe.each(Object.entries(CLAIMS))("a claim is %s", (result, claims) => {
  it.each(Object.entries(claims))("with %s", (_, claim) => {
    expect(verify(claim)).toMatchObject({ result });
  });
});

it.each([[null], [[]], ["winnable"], [{ verdict: "won" }]])("%j is no claim", (value) => {
  expect(() => verify(value)).toThrow('"verdict"');
});

it("the checker imports nothing of a solver, its layouts or its bound", () => {
  const entryPoints = [fileURLToPath(new URL("verify.ts", import.meta.url))];
  const files = Object.keys(buildSync({ entryPoints, bundle: true, write: false, metafile: true }).metafile.inputs);
  expect(files.filter((file) => /src\/(solver|layout|bound|verify\/window)/.test(file))).toEqual([
    expect.stringContaining("verify/window"),
  ]);
});

it("a replay allows what the reference rules allow", () => {
  const scoreOrNull = (game) => {
    try {
      return scoreOf(positionOf(game));
    } catch (error) {
      if (error instanceof IllegalMoveError) return null;
      throw error;
    }
  };
  fc.assert(
    fc.property(anyGame, anyMove, fc.nat(), (game, stray, pick) => {
      const start = positionOf({ ...game, moves: [] });
      // A move that was legal once names a card that is in play.
      for (const more of [[], [stray], game.moves.slice(pick % (game.moves.length + 1)).slice(0, 1)]) {
        const moves = [...game.moves, ...more];
        expect(scoreAfter(start, moves)).toBe(scoreOrNull({ ...game, moves }));
      }
    }),
    { seed: 1, numRuns: 40 },
  );
});

it("the listing has each layout once that laying the cards in every place gives", () => {
  const textOf = (piles) => piles.toSorted().join();
  let listed = 0;
  for (let deal = 0; deal < 40; deal++) {
    const piles = 4 + (deal % 4);
    const ranks = dealCards(deal)
      .map(rankOf)
      .filter((rank) => rank > deal % 9)
      .slice(0, 3 * piles - 4);
    let expected = new Map([["", new Array(piles).fill(0)]]);
    for (const rank of ranks.toSorted((a, b) => b - a)) {
      const laid = [...expected.values()].flatMap((layout) =>
        layout.flatMap((pile, to) =>
          pile === 0 || pile % 16 === rank + 1 ? [layout.with(to, pile ? pile - 1 : 17 * rank)] : [],
        ),
      );
      expected = new Map(laid.map((layout) => [textOf(layout), layout]));
    }
    const found = [];
    everyLayout(ranks, piles, (layout) => found.push(textOf(layout)) > 0);
    expect(found.sort()).toEqual([...expected.keys()].sort());
    listed += found.length;
  }
  expect(listed).toBeGreaterThan(500);
});

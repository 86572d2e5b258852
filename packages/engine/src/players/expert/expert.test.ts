import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { gameOf } from "../../../test/games.ts";
import { dealCards, layoutsWithinReach, positionOf, rankOf, referenceEngine, viewOf } from "../../index.ts";
import { afterCarry, exchanges } from "../../layout/carry.ts";
import { countSpaces, layoutOf } from "../../layout/layout.ts";
import { Turn } from "../../layout/turn.ts";
import { fitsSomewhere, playableHeldCards } from "../../table.ts";
import { Appraiser, CERTAIN, chanceOf, DOUBLING, ROWS, WIDTH } from "./network.ts";
import { WEIGHTS } from "./weights.ts";

const keyOf = (layout) => layout.toSorted((a, b) => a - b).join();

/** The views from which the expert draws in a game, up to the loss. */
function viewsBeforeDraws(choice, deal) {
  const game = { ...choice, cards: dealCards(deal), moves: [] };
  const views = [];
  for (let turn = ["d"]; turn.at(-1) === "d"; turn = referenceEngine.choose(game, "expert")) {
    game.moves.push(...turn);
    views.push(viewOf(positionOf({ ...game, moves: game.moves.slice(0, -1) })));
  }
  return views;
}

describe("whole-run moves", () => {
  const tightViews = fc
    .tuple(fc.integer({ min: 4, max: 7 }), fc.nat())
    .map(([piles, deal]) => viewsBeforeDraws({ piles, rules: "aside" }, deal).slice(0, 30))
    .map((views) => views.filter((view) => countSpaces(layoutOf(view)) <= 1));

  it("reach exactly the layouts with most spaces that single cards reach", () => {
    let withChoice = 0;
    fc.assert(
      fc.property(tightViews, (views) => {
        for (const view of views) {
          const bySingleCards = [...layoutsWithinReach(view)].map((reach) => layoutOf(reach.view));
          const most = Math.max(...bySingleCards.map(countSpaces));
          const byRuns = new Map([[keyOf(layoutOf(view)), layoutOf(view)]]);
          for (const layout of byRuns.values()) {
            for (const next of exchanges(layout).map((carry) => afterCarry(layout, carry))) {
              if (!byRuns.has(keyOf(next))) byRuns.set(keyOf(next), next);
            }
          }
          const expected = bySingleCards.filter((layout) => countSpaces(layout) === most).map(keyOf);
          expect(new Set(byRuns.keys())).toEqual(new Set(expected));
          if (byRuns.size > 1) withChoice++;
        }
      }),
      { seed: 1, numRuns: 15 },
    );
    expect(withChoice).toBeGreaterThan(50);
  });

  it("are spelt out as single-card moves with the same effect", () => {
    for (const view of viewsBeforeDraws({ piles: 12 }, 6)) {
      for (const carry of exchanges(layoutOf(view))) {
        const turn = new Turn(view);
        turn.carry([carry]);
        expect(layoutOf(turn.view)).toEqual(afterCarry(layoutOf(view), carry));
      }
    }
  });

  it("carry eight cards with three spaces, and not with two", () => {
    const run = "9C 8C 7C 6C 5C 4C 3C 2C".split(" ");
    const filledPiles = (piles) => {
      const game = gameOf(`${run.join(" ")} TC`, `${run.map((card) => `d ${card}-1`).join(" ")} d`, { piles });
      const moves = [...game.moves, ...referenceEngine.choose(game, "expert")];
      return referenceEngine.play({ ...game, moves }).piles.filter((pile) => pile.length > 0).length;
    };
    expect([5, 4].map(filledPiles)).toEqual([1, 2]);
  });
});

it.each(["waste", "hand"])("keeps cards back under %s, but plays all that it can before the last draw", (rules) => {
  const couldPlay = (view) => playableHeldCards(view).some((card) => fitsSomewhere(card, view));
  for (const deal of [1, 2, 3, 4]) {
    const views = viewsBeforeDraws({ rules, piles: 7 }, deal);
    expect(views.some(couldPlay)).toBe(true);
    expect(couldPlay(views[51])).toBe(false);
  }
});

describe("the network", () => {
  it("likes a run better on a king's pile than on a pile that has yet to move", () => {
    const value = (pile) => {
      const moves = `d KC-1 d QC-1 d JC-1 d JD-2 d TC-${pile} d 9C-${pile} d 8C-${pile} d 7C-${pile}`;
      const position = positionOf(gameOf("KC QC JC JD TC 9C 8C 7C", moves));
      const toCome = Array.from(
        { length: 14 },
        (_, rank) => position.stock.filter((card) => rankOf(card) === rank).length,
      );
      return new Appraiser(WEIGHTS, toCome).value(layoutOf(position));
    };
    expect(value(1)).toBeGreaterThan(value(2));
  });

  it("has a weight for every row, and no sum of rows overflows 16 bits", () => {
    expect(WEIGHTS).toHaveLength(ROWS * WIDTH);
    const mostRows = 15 + 13 + 1;
    expect(mostRows * Math.max(...WEIGHTS.map(Math.abs))).toBeLessThan(2 ** 15);
  });

  it("turns each doubling of the odds into a chance", () => {
    const chances = [-1000, -1, 0, 1, 2, 1000].map((doublings) => chanceOf(doublings * DOUBLING) / CERTAIN);
    expect(chances).toEqual([0, 1 / 3, 1 / 2, 2 / 3, 4 / 5, 1].map((chance) => expect.closeTo(chance, 4)));
  });
});

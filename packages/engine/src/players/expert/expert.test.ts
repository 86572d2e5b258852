import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { gameOf } from "../../../test/games.ts";
import { DECK, SUITS, suitOf } from "../../cards.ts";
import { dealCards, layoutsWithinReach, positionOf, referenceEngine, viewOf } from "../../index.ts";
import { afterCarry, exchanges, firstJoin, zoneStarts } from "../../layout/carry.ts";
import { countSpaces, layoutOf } from "../../layout/layout.ts";
import { Turn } from "../../layout/turn.ts";
import { parsePosition } from "../../position-text.ts";
import { fitsSomewhere, moveCard, playableHeldCards } from "../../table.ts";
import { appraiserFor, expertFills, expertTurn } from "./expert.ts";
import { Appraiser, CERTAIN, chanceOf, DOUBLING } from "./network.ts";
import { supplyOf } from "./supply.ts";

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

describe.each(["waste", "hand"])("under %s", (rules) => {
  const games = [1, 2, 3].map((deal) => viewsBeforeDraws({ rules, piles: 7 }, deal));
  const couldPlay = (view) => playableHeldCards(view).some((card) => fitsSomewhere(card, view));

  it("keeps cards back, but plays all that it can before the last draw", () => {
    for (const views of games) {
      expect(views.some(couldPlay)).toBe(true);
      expect(couldPlay(views[51])).toBe(false);
    }
  });

  it("fills every space, so that a card which builds nowhere is held", () => {
    const view = parsePosition("KC QC JC TC / 9D 8D 7D / 4S", { rules, piles: 4 });
    const after = expertTurn(view).slice(0, -1).reduce(moveCard, view);
    expect(expertFills(view)).toHaveLength(1);
    expect(expertFills(parsePosition("KC QC JC TC / 9D 8D 7D / 4S", { piles: 4 }))).toEqual([]);
    expect(countSpaces(layoutOf(after))).toBe(0);
  });

  it("leaves its spaces for the last card", () => {
    const piles = SUITS.map((suit) => DECK.filter((card) => suitOf(card) === suit && card !== "KC").toReversed());
    const view = parsePosition(piles.map((pile) => pile.join(" ")).join(" / "), { rules, piles: 5 });
    expect(countSpaces(layoutOf(expertTurn(view).slice(0, -1).reduce(moveCard, view)))).toBe(1);
  });

  it("does not take its fills back only to make them again", () => {
    const filled = games.flat().filter((view) => firstJoin(layoutOf(view)));
    const unmoved = filled.filter((view) => expertTurn(view).length === 1);
    expect(unmoved.length).toBeGreaterThan(0.7 * filled.length);
    expect(filled.length).toBeGreaterThan(20);
  });
});

describe("zones", () => {
  it("start at the top ranks that no exchange reaches from below", () => {
    const layout = layoutOf(parsePosition("KC QC JC TC 9C 8C 7C 6C 5C / 9D 8D 7D / QH JH TH", { piles: 4 }));
    const ranksIn = (bits) => [...Array(14).keys()].filter((rank) => (bits >> rank) & 1);
    expect([1, 0, 2, -1].map((spaces) => ranksIn(zoneStarts(layout, spaces)))).toEqual([
      [5, 10],
      [5, 7, 10],
      [5],
      [5, 7, 10],
    ]);
  });
});

describe.each(["standard", "waste", "hand"])("the network for %s", (rules) => {
  const appraise = (text) => {
    const view = parsePosition(text, { rules });
    return appraiserFor(view)(layoutOf(view), []);
  };

  it("likes a run better on a king's pile than on a pile that has yet to move", () => {
    const others = "5D / 5H / 3S / 3H / AS";
    const [home, loose] = ["KC QC JC TC 9C 8C 7C / JD", "KC QC JC / JD TC 9C 8C 7C"];
    expect(appraise(`${home} / ${others}`)).toBeGreaterThan(appraise(`${loose} / ${others}`));
  });

  it("values an exchange as it values the layout that follows", () => {
    const changes = viewsBeforeDraws({ rules, piles: 12 }, 6).flatMap((view) => {
      const layout = layoutOf(view);
      const appraiser = new Appraiser(supplyOf(view));
      return exchanges(layout).map((carry) => {
        const value = appraiser.value(afterCarry(layout, carry));
        appraiser.value(layout);
        return appraiser.valueAfterExchange(layout[carry.from], layout[carry.to]) - value;
      });
    });
    expect(new Set(changes)).toEqual(new Set([0]));
  });
});

it("turns each doubling of the odds into a chance", () => {
  const chances = [-1000, -1, 0, 1, 2, 1000].map((doublings) => chanceOf(doublings * DOUBLING) / CERTAIN);
  expect(chances).toEqual([0, 1 / 3, 1 / 2, 2 / 3, 4 / 5, 1].map((chance) => expect.closeTo(chance, 4)));
});

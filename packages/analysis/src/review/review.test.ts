import { dealCards, layoutsWithinReach, referenceEngine, viewOf } from "@corner-suite/engine";
import { createWasmEngine } from "@corner-suite/engine-wasm";
import { describe, expect, test } from "vitest";
import { after, byHints, carelessly, playOut, positionWith, settings } from "../../test/games.ts";
import { findDeal } from "../grading/deal-search.ts";
import { tableDeal } from "../grading/deal-table.ts";
import { uncheckedDrawOdds } from "../hints/odds.ts";
import { describeOutlook, describeReview } from "../wording/sentences.ts";
import { canStillWin } from "./hindsight.ts";
import { judgeMove } from "./judge.ts";
import { reviewGame } from "./review.ts";

const engine = await createWasmEngine();
const upTo = (game, count, more = []) => ({ ...game, moves: [...game.moves.slice(0, count), ...more] });
const verdictOf = (game) => engine.solve(game).verdict;
const neverMoving = (position) => byHints(0)(position);
const lost = playOut(6, {}, neverMoving).game;

describe("the finding", () => {
  test("of a won game", () => {
    const game = { cards: lost.cards, moves: engine.solve({ cards: lost.cards }).moves };
    expect(describeReview(reviewGame(engine, game))).toEqual(["Won, with 52 of 52 cards placed."]);
  });

  test("of a game that can still be won, or has not begun", () => {
    for (const game of [upTo(lost, 5), { cards: lost.cards }]) {
      expect(reviewGame(engine, game)).toMatchObject({ status: "playing", finding: "still-winnable", lastDraw: null });
    }
  });

  test("of a deal that could not be won still judges the last draw", () => {
    const { game } = playOut(1, {}, neverMoving);
    const review = reviewGame(engine, game);
    expect(review).toMatchObject({ verdict: "unwinnable", finding: "unwinnable-deal", losingMove: null });
    expect(review.lastDraw).toMatchObject({ index: game.moves.length - 1, card: engine.play(game).drawn });
  });

  test("is unknown when the budget runs out, never that the deal could not be won", () => {
    const review = reviewGame(referenceEngine, lost, { budget: 0 });
    expect(review).toMatchObject({ verdict: "unknown", finding: "unknown", losingMove: null });
    expect(describeReview(review)[2]).toContain("ran out of budget");
  });

  test("survives an undecided position away from the losing move", () => {
    const unsure = { verdict: "unknown", moves: [], states: 0 };
    const solve = (game) => (game.moves.length === 0 ? unsure : engine.solve(game));
    expect(reviewGame({ solve }, lost)).toEqual(reviewGame(engine, lost));
  });

  test("is the same on both engines", () => {
    const [ours, theirs] = [referenceEngine, engine].map((one) => reviewGame(one, lost));
    const losingMove = { ...theirs.losingMove, savingMoves: expect.any(Array) };
    expect(ours).toEqual({ ...theirs, losingMove, lastChance: { ...theirs.lastChance, moves: expect.any(Array) } });
  });
});

describe.each(settings([15]))("the losing move under $rules", ({ rules }) => {
  test("is the first that left no win, and the saving moves keep one", () => {
    const piles = rules.startsWith("strict") ? 15 : 9;
    const deal = piles === 9 ? tableDeal("easy", 0).deal : findDeal({ rules: "strict", piles }).found.deal;
    const { game } = playOut(deal, { rules, piles }, rules.startsWith("strict") ? carelessly(1, 2) : neverMoving);
    const review = reviewGame(engine, game, { layouts: 2_000 });
    const { index, move, savingMoves, safer } = review.losingMove;
    expect([move, review.finding]).toEqual([game.moves[index], safer ? "mistake" : "bad-luck"]);
    expect(verdictOf(upTo(game, index))).toBe("winnable");
    expect(verdictOf(upTo(game, index + 1))).toBe("unwinnable");
    expect(verdictOf(upTo(game, index, savingMoves))).toBe("winnable");
    expect(savingMoves.indexOf("d")).toBe(savingMoves.length - 1);
    expect(JSON.parse(JSON.stringify(review))).toEqual(review);
  });
});

test("under ASIDE the draw that lost is the first to set a card aside", () => {
  const { lastDraw } = reviewGame(engine, playOut(6, { rules: "aside" }, neverMoving).game);
  expect(lastDraw).toEqual(reviewGame(engine, lost).lastDraw);
});

describe("judging a move", () => {
  const judge = (position, move = "d", limit = 10_000) =>
    judgeMove({ engine, goal: 52, limit, hintLimit: Math.min(limit, 3000) }, position, move, 0);

  test("a draw from the safest layout is bad luck", () => {
    expect(judge(positionWith(["9C", "4D"]))).toMatchObject({ safer: null, searchedAll: true, odds: { fits: 8 } });
  });

  test("a draw with better odds in reach is a mistake, whichever card comes", () => {
    const position = positionWith(["9C", "8D", "3S"]);
    const judged = judge(position);
    expect(judged.safer).toMatchObject({ moves: ["8D-1", "d"], before: { fits: 11 }, after: { fits: 49 } });
    expect(judge({ ...position, stock: position.stock.toReversed() })).toEqual({ ...judged, card: "KS" });
  });

  test("so is a last draw that strands a card", () => {
    const position = positionWith(["9C", ""], { rules: "hand", held: "KD", stock: "8C" });
    expect(judge(position).safer).toMatchObject({ moves: ["KD-2", "d"], reason: "held" });
  });

  test("with a waste, it is none to draw as the expert does, with every space filled", () => {
    const { positions, game } = playOut(6, { rules: "waste" }, (position) => engine.choose(position, "expert"));
    const filled = positions.find((one, at) => game.moves[at] === "d" && one.piles.every((pile) => pile.length > 0));
    expect(judge(filled).safer).toBeNull();
    expect(judge({ ...filled, rules: { ...filled.rules, name: "standard", unplayable: "lose" } }).safer).not.toBeNull();
  });

  test("so is filling a space for good with a card that would build", () => {
    const position = positionWith(["9C", "", ""], { rules: "strict", drawn: "8D" });
    expect(judge(position, "8D-2").safer).toMatchObject({ moves: ["8D-1", "d"], reason: "space" });
    expect(judge(position, "8D-1").safer).toBeNull();
  });

  test("a limit that may hide a safer layout is owned up to", () => {
    expect(judge(positionWith(["9C", "8D", "3S"]), "d", 0)).toMatchObject({ safer: null, searchedAll: false });
  });

  test("the safer layout has the best odds that an exhaustive search finds", () => {
    let mistakes = 0;
    for (let deal = 1; deal <= 40; deal++) {
      const position = playOut(deal, { piles: 6 }, carelessly(deal, 3)).positions.at(-2);
      const best = Math.max(
        ...Array.from(layoutsWithinReach(viewOf(position)), ({ view }) => uncheckedDrawOdds(view).fits),
      );
      const { safer, odds } = judge(position);
      const fits = safer ? uncheckedDrawOdds(viewOf(after(position, safer.moves.slice(0, -1)))).fits : odds.fits;
      expect(fits).toBe(best);
      if (safer) mistakes++;
    }
    expect(mistakes).toBeGreaterThan(2);
  });
});

test("whether a game can still be won says that it peeked", () => {
  const outlook = canStillWin(engine, { cards: dealCards(6) });
  expect(outlook).toEqual({ verdict: "winnable", peeked: true });
  expect(describeOutlook(outlook)).toBe("With a peek at the stock: this game can still be won.");
  expect(canStillWin(engine, lost).verdict).toBe("unwinnable");
  expect(canStillWin(referenceEngine, { cards: dealCards(6) }, { budget: 0 }).verdict).toBe("unknown");
});

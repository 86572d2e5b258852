import { dealCards, positionOf, referenceEngine } from "@corner-suite/engine";
import { createWasmEngine } from "@corner-suite/engine-wasm";
import { describe, expect, test } from "vitest";
import { after, byHints, carelessly, playOut } from "../../test/games.ts";
import unjoinedRuns from "../../test/unjoined-runs.json" with { type: "json" };
import { tableDeal } from "../grading/deal-table.ts";
import { describeReview } from "../wording/sentences.ts";
import { reviewGame } from "./review.ts";
import { reviewTurns, reviewTurnsInSteps } from "./turns.ts";

const engine = await createWasmEngine();
const ROUGH = { precision: 0.1 };
const upTo = (game, count) => ({ ...game, moves: game.moves.slice(0, count) });
const totalOf = ({ openingChance, turns }) => turns.reduce((sum, { luck, skill }) => sum + luck + skill, openingChance);

describe("a draw that any card survives, with two long runs left unjoined", () => {
  const review = reviewTurns(engine, unjoinedRuns, ROUGH);

  test("is a mistake, with the better plan", () => {
    const plain = reviewGame(engine, unjoinedRuns);
    const { index, odds, safer } = plain.losingMove;
    expect([plain.finding, odds.fits]).toEqual(["mistake", odds.unseen]);
    expect(after(positionOf(upTo(unjoinedRuns, index)), safer.moves).stock).toHaveLength(11);
    expect(describeReview(plain).join("\n")).toContain("A mistake let it slip.");
  });

  test("is one by the chance alone, where no search for a safer layout gets far enough", () => {
    const plain = reviewGame(engine, unjoinedRuns, { ...ROUGH, layouts: 10 });
    const { safer, chances } = plain.losingMove;
    expect([plain.finding, safer.after.emptyPiles, chances.best - chances.left > 0.2]).toEqual(["mistake", 4, true]);
    expect(describeReview(plain).join("\n")).toContain("After better moves: 4.");
  });

  test("is marked in its turn, with what it gave away", () => {
    const { chance, skill, mistake } = review.turns[39];
    expect([review.finding, mistake]).toEqual(["mistake", true]);
    expect(chance).toBeGreaterThan(0.9);
    expect(skill).toBeLessThan(-0.2);
  });

  test("every mistake has a plan that can be played, and luck and skill add up to the loss", () => {
    expect(review.turns.map(({ draw, card }) => [draw, card])).toEqual(
      unjoinedRuns.cards.slice(0, 48).map((card, at) => [at + 1, card]),
    );
    for (const { index, draw, better } of review.turns.filter(({ mistake }) => mistake))
      expect(after(positionOf(upTo(unjoinedRuns, index)), better).stock).toHaveLength(51 - draw);
    expect(totalOf(review)).toBeCloseTo(0, 9);
  });

  test("the turns so far do not depend on the cards that came later", () => {
    const early = upTo(unjoinedRuns, review.turns[5].index);
    const cards = [...early.cards.slice(0, 6), ...early.cards.slice(6).reverse()];
    expect(reviewTurns(engine, { ...early, cards }, ROUGH).turns).toEqual(review.turns.slice(0, 6));
  });
});

test("the expert's win has a review, in which no move gave anything away", () => {
  const { game } = playOut(tableDeal("easy", 0).deal, {}, (position) => engine.choose(position, "expert"));
  const review = reviewTurns(engine, game, { precision: 0.2 });
  expect([review.finding, review.turns.length]).toEqual(["won", 52]);
  expect(review.turns.filter(({ skill, mistake, better }) => skill !== 0 || mistake || better)).toEqual([]);
  expect(totalOf(review)).toBeCloseTo(1, 9);
});

test("a losing draw with better odds in reach is a mistake, however few futures show it", () => {
  const review = reviewTurns(engine, playOut(6, {}, byHints(0)).game, { precision: 0.5 });
  expect(review.turns[review.losingMove.draw - 2]).toMatchObject({ mistake: true, better: expect.any(Array) });
});

test.each(["aside", "waste", "hand", "strict-hand"])("under %s the sums are right on both engines", (rules) => {
  const { game } = playOut(1, { rules, piles: 2 }, carelessly(1, 4));
  const options = { precision: 0.5, budget: 100 };
  const review = reviewTurns(engine, game, options);
  expect(review.turns).toHaveLength(52);
  expect(totalOf(review)).toBeCloseTo(0, 9);
  expect(reviewTurns(referenceEngine, game, options).turns).toEqual(review.turns);
});

test("in steps, a rough whole review comes first, and the last is the one that is made at once", () => {
  const game = upTo(unjoinedRuns, 7);
  const reviews = [...reviewTurnsInSteps(engine, game, { precision: 0.04 })].filter(Boolean);
  expect(reviews.map(({ turns, isFinal }) => [turns.length, isFinal])).toEqual([
    [4, false],
    [4, false],
    [4, true],
  ]);
  expect(JSON.parse(JSON.stringify(reviews.at(-1)))).toEqual(reviewTurns(engine, game, { precision: 0.04 }));
});

test("a game that has not begun has only its opening chance", () => {
  const { openingChance, turns } = reviewTurns(engine, { cards: dealCards(1) });
  expect([turns, Math.abs(openingChance - 0.057) < 0.03]).toEqual([[], true]);
});

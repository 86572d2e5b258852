// What a review says, held to the solver and to the game itself over many seeded games.
import { createRecord, dealPosition, legalMoves, parsePosition, positionOf, viewOf } from "@corner-suite/engine";
import { uncheckedScore } from "@corner-suite/engine/table";
import { createWasmEngine } from "@corner-suite/engine-wasm";
import { expect, test } from "vitest";
import { after, byHints, carelessly, playOut } from "../../test/games.ts";
import { tableDeal } from "../grading/deal-table.ts";
import { fairHint } from "../hints/hint.ts";
import { prospectsOf } from "../hints/plan.ts";
import { reviewTurns } from "../review/turns.ts";
import { shortSolution } from "../shorten/short-solution.ts";
import { PHRASES } from "./phrases.ts";
import { judgedTurns, keyTurn, storyPhrases, turnPhrases } from "./story.ts";

const engine = await createWasmEngine();
const ROUGH = { precision: 0.15, layouts: 500 };
const firstPile = (position) => legalMoves(position).slice(0, 1);
const expert = (position) => engine.choose(position, "expert");
const greedy = (position) => engine.choose(position, "greedy");
const range = (count) => Array.from({ length: count }, (_, at) => at);

/** The most cards that any play can place. */
function bestFrom(position) {
  const { verdict, best } = engine.solve(position, { prove: true });
  return verdict === "winnable" ? 52 : (best?.score ?? 0);
}

/** For each sentence, what has to be so. */
function claimsAbout(game, review) {
  const turns = judgedTurns(review);
  const turnAt = (draw) => turns.find((turn) => turn.draw === draw);
  const tableAt = ({ index }) => positionOf({ ...game, moves: game.moves.slice(0, index) });
  const [start, end] = [positionOf({ ...game, moves: [] }), positionOf(game)];
  const [goal, score] = [game.goal ?? 52, uncheckedScore(end)];
  const aim = review.bestScore ?? goal;
  const keeps = (turn, moves) => bestFrom(after(tableAt(turn), moves)) >= aim;
  const last = turnAt(review.lastChance?.draw);
  const isLastChance = ({ draw }) =>
    keeps(turnAt(draw), review.lastChance.moves) && bestFrom(turnAt(draw + 1) ? tableAt(turnAt(draw + 1)) : end) < aim;
  const isBiggest = (draw, among) =>
    turnAt(draw).mistake && among.every(({ mistake, skill }) => !mistake || skill >= turnAt(draw).skill);
  const drawnFrom = (turn, moves) =>
    prospectsOf(
      viewOf(
        after(
          tableAt(turn),
          moves.filter((move) => move !== "d"),
        ),
      ),
    );
  const compares = (figure, sign) => (values, turn) => {
    const made = game.moves.slice(turn.index, turnAt(turn.draw + 1)?.index);
    const [before, better] = [made, turn.better].map((moves) => drawnFrom(turn, moves)[figure]);
    return (
      made.at(-1) === "d" && values.before === before && values.after === better && Math.sign(better - before) === sign
    );
  };
  return {
    reviewWon: () => score >= goal,
    reviewWinnable: () => score < goal && bestFrom(start) >= goal,
    reviewUnwinnable: () => bestFrom(start) < goal,
    reviewShort: (values) => values.score === score && values.best === bestFrom(start) && score < values.best,
    reviewBest: (values) => values.score === score && score === bestFrom(start),
    reviewLastWin: isLastChance,
    reviewLastBest: (values) => values.best === aim && isLastChance(values),
    reviewBlame: () => last.mistake && keeps(last, last.better) && keyTurn(review) === last,
    reviewBlameAndLuck: () => last.mistake && !keeps(last, last.better),
    reviewBadLuck: () => !last.mistake,
    reviewBiggest: ({ draw }) => isBiggest(draw, turns) && keyTurn(review).draw === draw,
    reviewEarlier: ({ draw }) => draw < last.draw && isBiggest(draw, turns.slice(0, turns.indexOf(last))),
    reviewHarmless: () => score === bestFrom(start) && turns.some(({ mistake }) => mistake),
    gaveNothing: () => turns.every(({ mistake }) => !mistake),
    reviewMistake: (values, turn) => values.unseen === 52 - turn.draw && compares("fits", 1)(values, turn),
    reviewSpaces: compares("emptyPiles", 1),
    reviewHeld: compares("held", -1),
    reviewBetter: (_, turn) => turn.skill < 0,
    reviewNeedless: (_, turn) => turn.mistake && turn.skill > -0.015,
    reviewNotEnough: (_, turn) => !keeps(turn, turn.better),
    reviewTooLate: (_, turn) => turn.chance > 0 && bestFrom(tableAt(turn)) < goal,
  };
}

/** Gives the keys of the sentences. */
function expectTrueStory(game) {
  const review = reviewTurns(engine, game, ROUGH);
  const claims = claimsAbout(game, review);
  const turns = judgedTurns(review);
  const said = [
    ...storyPhrases(review).map((phrase) => [phrase]),
    ...turns.flatMap((turn) => turnPhrases(review, turn).map((phrase) => [phrase, turn])),
  ];
  for (const [{ key, values }, turn] of said)
    expect(claims[key](values, turn), `${key} ${turn?.draw} in ${game.cards.slice(0, 4)}`).toBe(true);
  for (const { chance, skill, mistake, better } of turns)
    expect([chance <= 1, skill <= 0, chance + skill >= 0, !mistake || better.length > 0]).not.toContain(false);
  // A mistake shows in the figures, or a sentence says why not.
  for (const turn of turns.filter(({ mistake, skill }) => mistake && skill === 0))
    expect(turnPhrases(review, turn)).toContainEqual({ key: "reviewNeedless" });
  const best = Math.min(game.goal ?? 52, bestFrom(positionOf({ ...game, moves: [] })));
  expect(review.lastChance !== null).toBe(review.score < best);
  return said.map(([{ key }]) => key);
}

test("every sentence is true, of careless games and of careful ones, and every sentence is tried", () => {
  const games = [
    ...range(12).map((at) =>
      playOut(tableDeal(at % 2 ? "easy" : "hard", at).deal, {}, at < 6 ? firstPile : byHints(0)),
    ),
    ...range(24).map((at) => playOut(at, { piles: 7 + (at % 3) }, [firstPile, carelessly(at, 3), byHints(0)][at >> 3])),
    ...[3, 6, 130].map((deal) => playOut(deal, {}, expert)),
    playOut(183, {}, greedy),
    playOut(59, { rules: "waste" }, greedy),
    playOut(161, { rules: "waste", piles: 8 }, byHints(0)),
    ...range(4).map((at) => playOut(at, { rules: "strict", piles: 12 }, carelessly(at, 2))),
    playOut(2, { rules: "aside" }, byHints(0)),
    playOut(5, { rules: "strict-hand", piles: 12 }, carelessly(1, 2)),
  ];
  const said = new Set(games.flatMap(({ game }) => expectTrueStory(game)));
  const untried = Object.keys(PHRASES).filter((key) => !key.startsWith("why") && !said.has(key));
  expect(untried).toEqual(["reviewOpen", "reviewUnknown"]);
});

test.each([
  ["KH QS JD / 7C 6D / 5S / 9S", undefined],
  ["KH QS JD / 7C 6D / - / 9S; drawn 5H", 14],
  ["KH QS JD / 7C 6D / 5S / 9S", 9],
  ["KH / QS / JD / 7C / 6D / 9S", 45],
])("from %s, with the goal %s, the story is true and hints and solutions stop at the goal", (text, goal) => {
  for (const deal of range(5)) {
    const start = dealPosition(parsePosition(text, { piles: 6 }), deal);
    for (const player of [firstPile, carelessly(deal, 2), (position) => fairHint(position, { goal }).moves]) {
      const game = { ...createRecord(deal, { piles: 6, start: text, goal }), moves: [] };
      for (let now = start; legalMoves(now).length > 0 && uncheckedScore(now) < (goal ?? 52); now = positionOf(game))
        game.moves.push(...player(now));
      expectTrueStory(game);
    }
    const { verdict, moves } = shortSolution(engine, createRecord(deal, { piles: 6, start: text, goal }));
    expect(verdict === "winnable").toBe(bestFrom(start) >= (goal ?? 52));
    if (verdict === "winnable") expect(uncheckedScore(after(start, moves))).toBe(goal ?? 52);
  }
});

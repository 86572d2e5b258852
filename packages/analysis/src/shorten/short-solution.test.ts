import { applyMove, dealCards, positionOf, referenceEngine } from "@corner-suite/engine";
import { cardMoves } from "@corner-suite/engine/table";
import { createWasmEngine } from "@corner-suite/engine-wasm";
import { describe, expect, test } from "vitest";
import { after, dice, settings } from "../../test/games.ts";
import { findDeal } from "../grading/deal-search.ts";
import { shortSolution } from "./short-solution.ts";

const wasmEngine = await createWasmEngine();

function wins(game, moves) {
  try {
    return referenceEngine.play({ ...game, moves: [...(game.moves ?? []), ...moves] }).status === "won";
  } catch {
    return false;
  }
}

const engineThatGives = (moves) => ({ solve: () => ({ verdict: "winnable", moves, states: 7 }) });

function expectShortWin(game) {
  const raw = wasmEngine.solve(game).moves;
  const { moves } = shortSolution(engineThatGives(raw), game);
  expect(wins(game, moves)).toBe(true);
  expect(moves.length).toBeLessThanOrEqual(raw.length);
  return raw;
}

const strictWin = dealCards(findDeal({ rules: "strict", piles: 15 }).found.deal);

test.each(settings([15]))("it wins from the start and from mid-game, and is no longer: $rules", (choice) => {
  const game = { ...choice, cards: strictWin };
  const whole = expectShortWin(game);
  for (const played of [1, 40, 41, whole.length - 1]) expectShortWin({ ...game, moves: whole.slice(0, played) });
});

test.each(["waste", "hand"])("it wins when cards are held: %s", (rules) => {
  for (const deal of [1, 2, 3]) {
    const game = { rules, cards: dealCards(deal) };
    const whole = expectShortWin(game);
    const firstHeld = whole.findIndex(
      (_, count) => positionOf({ ...game, moves: whole.slice(0, count) }).held.length > 0,
    );
    expect(firstHeld).toBeGreaterThan(0);
    expectShortWin({ ...game, moves: whole.slice(0, firstHeld) });
  }
});

test("other verdicts pass through", () => {
  const cards = dealCards(6);
  expect(shortSolution(wasmEngine, { cards, piles: 3 })).toMatchObject({ verdict: "unwinnable", moves: [] });
  expect(shortSolution(referenceEngine, { cards }, { budget: 0 })).toMatchObject({ verdict: "unknown", moves: [] });
});

describe("deal 6", () => {
  const game = { cards: dealCards(6) };
  const { moves } = shortSolution(wasmEngine, game);

  test("no move can be left out", () => {
    expect(wins(game, moves)).toBe(true);
    expect(moves.filter((_, index) => wins(game, moves.toSpliced(index, 1)))).toEqual([]);
  });

  test("the move before a draw cannot wait until after it", () => {
    const waiting = moves.filter((move, at) => {
      const isPileMove = move !== "d" && moves[at - 1] !== "d";
      return isPileMove && moves[at + 1] === "d" && wins(game, moves.toSpliced(at, 3, "d", moves[at + 2], move));
    });
    expect(waiting).toEqual([]);
  });

  test("thousands of moves of shuffling are taken out", () => {
    const roll = dice(1);
    const padded = moves.flatMap((move, index) =>
      move === "d" ? [...thereAndBack(after(positionOf(game), moves.slice(0, index)), roll), move] : [move],
    );
    expect(padded.length).toBeGreaterThan(5_000);
    const solution = shortSolution(engineThatGives(padded), game);
    expect(solution).toMatchObject({ verdict: "winnable", states: 7 });
    expect(wins(game, solution.moves)).toBe(true);
    expect(solution.moves.length).toBeLessThanOrEqual(moves.length + 4);
  });
});

function thereAndBack(start, roll) {
  const [there, back] = [[], []];
  for (let position = start; there.length < 100 && cardMoves(position).length > 0; ) {
    const move = cardMoves(position)[roll(cardMoves(position).length)];
    const card = move.slice(0, 2);
    there.push(move);
    back.unshift(`${card}-${position.piles.findIndex((pile) => pile.includes(card)) + 1}`);
    position = applyMove(position, move);
  }
  return [...there, ...back];
}

test("shuffling that spans draws is taken out too", () => {
  const game = { piles: 15, cards: strictWin };
  const roll = dice(2);
  const moves = [];
  // A random walk in each turn, and then the solver's way to the next draw.
  while (referenceEngine.play({ ...game, moves }).status === "playing") {
    const position = positionOf({ ...game, moves });
    if (position.drawn === null) moves.push(...thereAndBack(position, roll).slice(0, 30));
    const rest = wasmEngine.solve({ ...game, moves }).moves;
    moves.push(...rest.slice(0, rest.indexOf("d") + 2));
  }
  const short = shortSolution(engineThatGives(moves), game).moves;
  expect(wins(game, short)).toBe(true);
  // Every win takes 104 moves to draw and place the cards.
  expect(short.length - 104).toBeLessThan((moves.length - 104) / 20);
});

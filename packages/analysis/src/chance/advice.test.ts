import { dealPosition, parsePosition, referenceEngine, statusOf, viewOf } from "@corner-suite/engine";
import { DECK } from "@corner-suite/engine/cards";
import { createWasmEngine } from "@corner-suite/engine-wasm";
import { describe, expect, test, vi } from "vitest";
import { after, carelessly, playOut, settings } from "../../test/games.ts";
import { advise, winChance } from "./advice.ts";
import { FIRST_FUTURE } from "./contest.ts";

const engine = await createWasmEngine();
/** Two runs can be joined, which frees two piles. */
const LATE = parsePosition(
  "4H / KC QS JS TS 9C 8H 7C 6H 5C 4C 3S 2H / - / 9H 8D 7D 6D 5H 4S 3C 2D AD / 7H 6C / KH QD JD TC / 9S 8C 7S 6S 5D 4D 3H 2C AC / QC JC TH",
);
const suitDown = (suit) => DECK.filter((card) => card[1] === suit).reverse();
const allBut = (count, more = "") =>
  parsePosition(
    `${[..."CDH"].map((suit) => suitDown(suit).join(" ")).join("/")}/${suitDown("S").slice(0, -count).join(" ")}${more}`,
    { piles: 4 },
  );

describe("the chance to win", () => {
  test("is the expert's win rate over deals of the position, good to two points", () => {
    const position = parsePosition("KH QS JD / 7C 6D / - / 9S; drawn 5H", { piles: 10 });
    const { chance, interval, futures } = winChance(engine, position);
    const deals = { from: FIRST_FUTURE, count: futures };
    const { outcomes } = engine.runBatch({ position, player: "expert", deals });
    expect(chance).toBe(outcomes.reduce((sum, won) => sum + won) / futures);
    expect(chance - interval[0]).toBeLessThanOrEqual(0.02);
    expect(interval[1] - chance).toBeLessThanOrEqual(0.02);
  });

  test("is exact with few cards to come", () => {
    // Only the order 3S 2S AS wins.
    expect(winChance(engine, allBut(3))).toMatchObject({ chance: 1 / 6, exact: true });
    expect(winChance(engine, allBut(3), { goal: 51 })).toMatchObject({ chance: 1 / 6, exact: true });
    expect(winChance(engine, allBut(3), { goal: 50 })).toMatchObject({ chance: 1 / 3, exact: true });
  });

  test("is played out by the engine that is given, a copy with a method of its own included", () => {
    const runBatch = vi.fn(engine.runBatch);
    expect(winChance({ ...engine, runBatch }, LATE)).toEqual(winChance(engine, LATE));
    expect(runBatch).toHaveBeenCalled();
  });
});

describe("advice", () => {
  test("puts the best plan first, and tells it from drawing at once", () => {
    const { options, ...best } = advise(engine, LATE, { precision: 0.05 });
    expect(options[0]).toEqual({ ...best, behind: [0, 0] });
    expect(options.map(({ chance }) => chance)).toEqual(options.map(({ chance }) => chance).sort((a, b) => b - a));
    expect(new Set(options.map(({ futures }) => futures)).size).toBe(1);
    const plain = options.find(({ moves }) => moves.length === 1);
    expect(best.chance).toBeGreaterThan(0.95);
    expect(plain.behind[0]).toBeGreaterThan(0.2);
  });

  test("is the hint's where no plan wins a single future", () => {
    const position = parsePosition("KH QS / 7C / 6D", { piles: 3 });
    expect(advise(engine, position)).toMatchObject({ chance: 0, moves: ["6D-2", "d"] });
  });

  test("for a finished game is its result, with nothing to play", () => {
    const last = allBut(1, "; drawn AS");
    expect(advise(engine, last)).toMatchObject({ chance: 1, interval: [1, 1], moves: ["AS-4"] });
    const ends = [after(dealPosition(last, 0), ["AS-4"]), allBut(2, "; drawn AS")];
    expect(ends.map((end) => advise(engine, end))).toEqual(
      [1, 0].map((chance) => ({ chance, interval: [chance, chance], futures: 0, exact: true, moves: [], options: [] })),
    );
  });

  test.each(settings([12]))("under $rules is legal, and the same in both engines and for any stock", (choice) => {
    const { positions } = playOut(2, choice, carelessly(1, 9));
    const position = positions.findLast((one) => statusOf(one) === "playing" && one.stock.length > 6 && one.drawn);
    const advice = advise(engine, position, { precision: 0.3 });
    const reordered = { ...position, stock: position.stock.toReversed() };
    expect(advise(referenceEngine, reordered, { precision: 0.3 })).toEqual(advice);
    const ends = advice.options.map(({ moves }) => viewOf(after(position, moves)));
    expect(ends.map(({ unseen }) => unseen.length)).toEqual(ends.map(() => position.stock.length - 1));
  });
});

import * as shipped from "@corner-suite/engine/players/expert/weights";
import { describe, expect, it } from "vitest";
import { compile, learn } from "../scripts/learning.mjs";

const FATES = { standard: 0, waste: 2, hand: 3 };

const training = await compile(["learner.ts", "work.ts"], 0);

// A game's time follows this count, which is the same on any machine.
it.each([
  ["standard", 1000, 450],
  ["waste", 100, 350],
  ["hand", 100, 600],
])("the expert values few tables in a game under %s", (rules, deals, most) => {
  let tables = 0;
  for (let deal = 1; deal <= deals; deal++) tables += training.workOf(FATES[rules], 9, deal);
  expect(tables / deals).toBeLessThan(most);
  expect(tables / deals).toBeGreaterThan(most / 2);
});

describe("learning", () => {
  const course = { fate: FATES.waste, from: 1_100_000_000, piles: [9], lambda: 0.5, scoreUpTo: 0 };

  it("gives networks of the sizes that are shipped, 40 kB at most", () => {
    const sizes = [shipped.STANDARD_WEIGHTS, shipped.WASTE_WEIGHTS, shipped.HAND_WEIGHTS].map(({ length }) => length);
    expect(Object.values(FATES).map(training.begin)).toEqual(sizes);
    expect(sizes[0] + sizes[1] + sizes[2]).toBeLessThan(40_000);
  });

  it("gives the same weights on every run", () => {
    const weightsAfter = (deals) => learn(training, { ...course, deals }, () => {}).join();
    expect(weightsAfter(20)).toBe(weightsAfter(20));
    expect(weightsAfter(20)).not.toBe(weightsAfter(21));
  });

  it("wins more as it goes", () => {
    const wins = [];
    learn(training, { ...course, deals: 2000 }, (_, score) => wins.push(score === 52));
    const [early, late] = [wins.slice(0, 200), wins.slice(-200)].map((part) => part.filter(Boolean).length);
    expect(late).toBeGreaterThan(early + 20);
  });
});

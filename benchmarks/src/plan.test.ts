import { expect, test } from "vitest";
import { settingsOf } from "../test/pretend.ts";
import { planOf } from "./plan.ts";
import { parseBenchDeals } from "./settings.ts";
import { time } from "./wording.ts";

const stepsOf = (changes) =>
  planOf(settingsOf(changes)).map(({ kind, workload, rules, piles }) => `${kind} ${workload} ${rules} ${piles}`);

test("the solver has four rule sets unless some are named, and the rest have one", () => {
  expect(stepsOf({ workloads: ["greedy", "solve"], rules: null })).toEqual([
    "engines solve standard 9",
    "engines solve waste 9",
    "engines solve hand 9",
    "engines solve strict 9",
    "engines greedy standard 9",
  ]);
});

test("dealing is measured once, and a game that is named twice is too", () => {
  expect(stepsOf({ workloads: ["deal", "perft"], rules: ["hand", "hand"], piles: [8, 10, 8] })).toEqual([
    "engines deal standard 9",
    "engines perft hand 8",
    "engines perft hand 10",
  ]);
});

test("the tail and scaling come after one check of their answers, on as many deals as fit", () => {
  const steps = planOf(settingsOf({ workloads: ["tail", "scaling"], deals: 1_000_000, seconds: 20 }));
  expect(steps.map(({ kind, playsAll }) => [kind, playsAll])).toEqual([
    ["engines", false],
    ["tail", true],
    ["scaling", true],
  ]);
  expect(steps.reduce((sum, { seconds }) => sum + seconds, 0)).toBeCloseTo(20);
});

test("scaling follows a player that is named without the solver", () => {
  expect(stepsOf({ workloads: ["expert", "scaling"] })).toEqual([
    "engines expert standard 9",
    "scaling expert standard 9",
  ]);
});

test("the baseline plays 100,000 deals under the standard rules only", () => {
  const steps = planOf(settingsOf({ workloads: ["baseline"], rules: ["waste", "standard"], deals: null }));
  expect(steps).toMatchObject([{ rules: "standard", deals: { from: 1, count: 100_000 }, playsAll: true }]);
});

test("a number of deals is read as people write it, and refused with its own limit", () => {
  expect(["1e5", "100,000"].map(parseBenchDeals)).toEqual([100_000, 100_000]);
  for (const text of ["0", "1e8", "many"])
    expect(() => parseBenchDeals(text)).toThrow(`from 1 to 10000000, not "${text}"`);
});

test("a time has three digits and the unit that suits them", () => {
  expect([6.4e-7, 1.2345e-5, 9.9996e-4, 12].map(time)).toEqual(["640 ns", "12.3 µs", "1 ms", "12 s"]);
});

import { dealCards, RULE_SET_NAMES } from "@corner-suite/engine";
import { createWasmEngine } from "@corner-suite/engine-wasm";
import { describe, expect, test } from "vitest";
import { settings } from "../../test/games.ts";
import { dailyDeal, findDeal } from "./deal-search.ts";
import { tableDailyDeal, tableDeal } from "./deal-table.ts";
import { gradeDeal } from "./grading.ts";

const engine = await createWasmEngine();
const DATE = "2026-12-25";

// These values may never change.
describe("frozen samples", () => {
  test.each([
    ["standard", 12, ["medium", "medium", null, "hard"]],
    ["waste", 10, ["easy", "medium", "medium", null]],
    ["hand", 9, ["medium", "easy", "medium", null, "easy", "hard"]],
  ])("the grades of the first deals under %s with %i piles", (rules, piles, grades) => {
    expect(grades.map((_, index) => gradeDeal({ rules, piles, cards: dealCards(index + 1) }))).toEqual(grades);
  });

  test.each([
    ["standard", 11, 475331784, "hard"],
    ["aside", 11, 475331784, "hard"],
    ["waste", 11, 475331784, "easy"],
    ["hand", 11, 475331784, "easy"],
    ["strict", 15, 475331816, "easy"],
    ["strict-aside", 15, 475331816, "easy"],
    ["strict-waste", 15, 475331794, "easy"],
    ["strict-hand", 15, 475331794, "easy"],
  ])("a daily deal under %s with %i piles, which the solver wins too", (rules, piles, deal, grade) => {
    expect(dailyDeal(DATE, { rules, piles }).found).toEqual({ deal, grade });
    expect(engine.solve({ rules, piles, cards: dealCards(deal) }).verdict).toBe("winnable");
  });
});

test("the default rules are served from the table, with no search", () => {
  expect(findDeal({ grade: "hard", seed: 41, layouts: 0 })).toEqual({ found: tableDeal("hard", 41), tried: 0 });
  expect(dailyDeal(DATE, { rules: "aside", layouts: 0 })).toEqual({ found: tableDailyDeal(DATE), tried: 0 });
});

test("a search passes over deals of other grades", () => {
  expect(findDeal({ piles: 12, seed: 7 })).toEqual({ found: { deal: 389829749, grade: "easy" }, tried: 2 });
});

test("a search says which grade it found, when it is not the one asked for", () => {
  expect(findDeal({ rules: "strict", piles: 15, grade: "hard", layouts: 30_000 }).found.grade).toBe("easy");
});

test("a daily deal found in the smallest budgets is the same deal", () => {
  const choice = { rules: "strict", piles: 15 };
  let search = dailyDeal(DATE, { ...choice, layouts: 0 });
  expect(search).toEqual({ found: null, tried: 1 });
  while (search.found === null) search = dailyDeal(DATE, { ...choice, layouts: 0, skip: search.tried });
  expect(search).toEqual(dailyDeal(DATE, choice));
});

test.each(settings([1, 3]))("the search ends where no deal can be won: $rules with $piles piles", (choice) => {
  expect(findDeal({ ...choice, layouts: 1_000 })).toEqual({ found: null, tried: 50 });
});

test("every graded deal can be won", () => {
  const games = RULE_SET_NAMES.flatMap((rules) =>
    [11, 12, 13].map((deal) => ({ rules, piles: rules.startsWith("strict") ? 15 : 8, cards: dealCards(deal) })),
  );
  const graded = games.filter((game) => gradeDeal(game) !== null);
  expect(graded.length).toBeGreaterThan(0);
  for (const game of graded) expect(engine.solve(game).verdict).toBe("winnable");
});

test.each([
  [{ grade: "trivial" }, "bad-grade"],
  [{ seed: -1 }, "bad-seed"],
  [{ piles: 16 }, "bad-piles"],
  [{ piles: 12, layouts: 1.5 }, "bad-layouts"],
  [{ piles: 12, skip: "soon" }, "bad-skip"],
])("%o is refused", (options, code) => {
  expect(() => findDeal(options)).toThrow(expect.objectContaining({ code }));
});

import { createHash } from "node:crypto";
import { fileURLToPath } from "node:url";
import { dealCards, OUTCOMES } from "@corner-suite/engine";
import { createWasmEngine } from "@corner-suite/engine-wasm";
import { build } from "esbuild";
import { describe, expect, test } from "vitest";
import { settings } from "../../test/games.ts";
import { hasDealTable, tableDailyDeal, tableDeal } from "./deal-table.ts";
import { GRADES } from "./grades.ts";
import { gradeDeal } from "./grading.ts";

const engine = await createWasmEngine();
const dealsOf = (grade) => Array.from({ length: 500 }, (_, index) => tableDeal(grade, index).deal);
const dateAfter = (days) => new Date(Date.UTC(2026, 11, 21 + days)).toISOString().slice(0, 10);

// These values may never change.
describe("frozen samples", () => {
  test("the table", () => {
    const digest = createHash("sha256").update(GRADES.map(dealsOf).join(" ")).digest("hex");
    expect(digest).toBe("cdd7a2df23fed0fbcaa8d583c239ea75eff2cdd61138af52b232d58db7d3b834");
  });

  test("a week of daily deals, from Monday", () => {
    const week = Array.from({ length: 7 }, (_, day) => Object.values(tableDailyDeal(dateAfter(day))).join(" "));
    expect(week).toEqual([
      "11866558 easy",
      "11945707 easy",
      "11950699 easy",
      "36402 medium",
      "36543 medium",
      "36889 medium",
      "6736 hard",
    ]);
  });
});

describe.each(GRADES)("the %s deals", (grade) => {
  test("are 500, and the index wraps round", () => {
    expect(new Set(dealsOf(grade)).size).toBe(500);
    expect(tableDeal(grade, 500)).toEqual(tableDeal(grade, 0));
  });

  test("can all be won", () => {
    const { outcomes } = engine.runBatch({ deals: dealsOf(grade).map(dealCards) });
    expect(new Set(outcomes)).toEqual(new Set([OUTCOMES.indexOf("won")]));
  });

  test("have that grade", () => {
    for (const index of [0, 499]) expect(gradeDeal({ cards: dealCards(tableDeal(grade, index).deal) })).toBe(grade);
  });
});

test("no daily deal comes twice in three years", () => {
  const deals = Array.from({ length: 3 * 366 }, (_, day) => tableDailyDeal(dateAfter(day)).deal);
  expect(new Set(deals).size).toBe(deals.length);
});

test("the table serves the rules whose wins are those of the default", () => {
  expect(settings([8, 9]).filter(hasDealTable)).toEqual([
    { rules: "standard", piles: 9 },
    { rules: "aside", piles: 9 },
  ]);
});

test("a page that needs only the table, the odds and run moves gets no solver or player", async () => {
  const { metafile } = await build({
    stdin: {
      contents: 'export { drawOdds, localDate, runMoves, tableDailyDeal, tableDeal } from "../index.ts";',
      resolveDir: fileURLToPath(new URL(".", import.meta.url)),
    },
    bundle: true,
    format: "esm",
    write: false,
    metafile: true,
  });
  const files = Object.keys(Object.values(metafile.outputs)[0].inputs);
  expect(files.some((file) => file.endsWith("deal-gaps.ts"))).toBe(true);
  expect(files.filter((file) => /solver|player|layouts/.test(file))).toEqual([]);
});

import { dealCards } from "@corner-suite/engine";
import { expect, test, vi } from "vitest";

vi.mock("@corner-suite/engine/solver/layout", async () => {
  const { rankOf } = await import("@corner-suite/engine/cards");
  const makeRun = (base, top) => top * 100 + base;
  const baseOf = (run) => run % 100;
  const topOf = (run) => Math.floor(run / 100);
  return {
    EMPTY: 0,
    makeRun,
    baseOf,
    topOf,
    lengthOf: (run) => baseOf(run) - topOf(run) + 1,
    runOf: (pile) => (pile.length === 0 ? 0 : makeRun(rankOf(pile[0]), rankOf(pile.at(-1)))),
    withCard: (run, rank) => makeRun(run === 0 ? rank : baseOf(run), rank),
    withoutTop: (run) => (baseOf(run) === topOf(run) ? 0 : makeRun(baseOf(run), topOf(run) + 1)),
  };
});

test("keys and grades stay as they are if the solver packs a run in another way", async () => {
  const { layoutOf } = await import("./layouts.ts");
  const { gradeDeal } = await import("./grading.ts");
  expect(layoutOf({ piles: [["KS", "QH"], [], ["AC"], ["7D", "6D", "5S"]], held: [] }).key).toBe(484846095858199);
  expect([11866558, 36543].map((deal) => gradeDeal({ cards: dealCards(deal) }))).toEqual(["easy", "medium"]);
});

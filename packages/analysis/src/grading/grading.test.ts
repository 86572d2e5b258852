import { dealCards } from "@corner-suite/engine";
import { keyOf, layoutOf } from "@corner-suite/engine/layout";
import { expect, test } from "vitest";
import { gradeDeal } from "./grading.ts";

test("the keys from which the grading players draw their noise never change, and so neither do grades", () => {
  expect(keyOf(layoutOf({ piles: [["KS", "QH"], [], ["AC"], ["7D", "6D", "5S"]] }))).toBe(484846095858199);
  expect([11866558, 36543].map((deal) => gradeDeal({ cards: dealCards(deal) }))).toEqual(["easy", "medium"]);
});

import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { damagedTexts, outcomeOf, pump, pumps } from "#test/fuzz";
import { inRows, read, refusal, SIX } from "../test/read.ts";
import { parseDeal } from "./index.ts";

const MARKS = [..." ,;\t\n|:=-.'\"()[]{}#*_\\x1é♥С\0", "\x1b[", "//", "000", "e9", "1. ", "(1) ", "- ", "a:", "a #"];
const PIECES = [...MARKS, "Deal ", "Deal 1", "deal,", "deal,cards\n", '{"cards":', "TH", "TH 6S 2C ", "of ", "Title\n"];
const SAMPLES = [
  "My deals\n1. Deal 6\n2. Deal 33 (lost)\n",
  `Deal 1:\n${inRows(SIX, 13)}\n# the end`,
  `deal;cards;note\n6;"${SIX.join(" ")}";won\n33;;\n`,
  `| rank | suit |\n|---|---|\n${SIX.map(([rank, suit]) => `| ${rank} | ${suit} |`).join("\n")}`,
  JSON.stringify({ deals: [6, "33", { cards: SIX }, SIX.map(([rank, suit]) => ({ rank, suit }))] }),
];

const isWhole = (deal) => Number.isSafeInteger(deal) || (deal.length === 52 && new Set(deal).size === 52);

/** The reader gives whole deals, or a short message that names the file. */
function check(content) {
  return outcomeOf(() => {
    try {
      expect(read(content).every(isWhole)).toBe(true);
    } catch (error) {
      if (error.name === "InputError") expect(error.message).toMatch(/^deals\.txt.{1,400}$/);
      throw error;
    }
  });
}

describe("a deal file is read or refused", () => {
  test("when it is damaged", () => {
    const outcomes = fc.sample(damagedTexts(SAMPLES, PIECES), { seed: 1, numRuns: 600 }).map(check);
    expect(new Set(outcomes)).toEqual(new Set(["read", "refused"]));
  });

  test("when it is any bytes", () => {
    fc.assert(
      fc.property(fc.uint8Array({ maxLength: 40 }), (bytes) => void check(bytes)),
      { seed: 1, numRuns: 200 },
    );
  });

  test("when it repeats itself at length", () => {
    fc.assert(
      fc.property(pumps(PIECES), (parts) => {
        check(pump(parts, 300_000));
        outcomeOf(() => parseDeal(pump(parts, 300_000)));
      }),
      { seed: 1, numRuns: 15, endOnFailure: true },
    );
  });
});

test.each([
  ["Deal 1", ",", "x"],
  ["Deal 1", ",", "1x"],
  ["", "(1) - ", "6"],
  ["", "1. * ", "6"],
  ["", "1. ", "x"],
  ["", "[", "x"],
  ["", "\x1b[", "x"],
  ["deal,note\n", '"', "x"],
  ["deal,note\nx", "a #", "x"],
])("%j, a long row of %j and %j is refused", (...parts) => {
  expect(check(pump(parts, 300_000))).toBe("refused");
});

test("items within an item are refused by that cause", () => {
  expect(refusal(`${"(1) - ".repeat(20_000)}6`)).toMatch(/line 1: .* is not one item of a list/);
});

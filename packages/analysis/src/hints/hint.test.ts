import { InputError, positionOf, statusOf, viewOf } from "@corner-suite/engine";
import { countSpaces, keyOf, layoutOf } from "@corner-suite/engine/layout";
import { describe, expect, test } from "vitest";
import { after, byHints, carelessly, dice, playOut, positionWith, settings } from "../../test/games.ts";
import unjoinedRuns from "../../test/unjoined-runs.json" with { type: "json" };
import { tableDeal } from "../grading/deal-table.ts";
import { describeHint } from "../wording/sentences.ts";
import { planSteps } from "./checked-calls.ts";
import { fairHint } from "./hint.ts";
import { uncheckedDrawOdds } from "./odds.ts";

const hintFor = (position, options) => fairHint(viewOf(position), options);

describe("a hint and its reason", () => {
  test.each([
    ["odds", ["9C", "8D", "3S"], {}, "8D-1 d", "Then the next card fits 49 times in 49, up from 11."],
    ["space", ["9C", "8D", ""], {}, "8D-1 d", "That makes room: 2 empty instead of 1."],
    [
      "tidy",
      ["KC QC", "QD JD", ""],
      { stock: "KH KS AC AD AH AS 2C 2D 2H" },
      "JD-1 d",
      "It makes the piles easier to move later. The next card fits 9 times in 9.",
    ],
    ["held", ["9C", ""], { rules: "strict-hand", held: "8D" }, "8D-1 d", "That leaves 0 held, down from 1."],
    ["place", ["KC", ""], { drawn: "QD" }, "QD-1 d", "The next card fits 50 times in 50."],
    ["draw", ["9C", "4D"], {}, "d", "The next card fits 8 times in 50."],
  ])("%s", (reason, piles, more, moves, sentence) => {
    const hint = hintFor(positionWith(piles, more));
    expect([hint.reason, hint.moves.join(" "), describeHint(hint)]).toEqual([reason, moves, sentence]);
  });

  test("the last card is placed, and nothing follows", () => {
    expect(hintFor(positionWith(["9C", "8D", ""], { drawn: "2C", stock: "" })).moves).toEqual(["2C-3"]);
  });

  test("held cards are played before the last draw, even into spaces", () => {
    const position = positionWith(["9C", "", ""], { rules: "waste", held: "KD 2D", stock: "8C" });
    expect(statusOf(after(position, [...hintFor(position).moves, "8C-1"]))).toBe("won");
  });

  test("a run is carried to free a pile", () => {
    expect(hintFor(positionWith(["KD QD", "JC TC", ""])).moves).toEqual(["TC-3", "JC-1", "TC-1", "d"]);
  });

  test("a bad limit is refused", () => {
    expect(() => hintFor(positionWith([""]), { layouts: -1 })).toThrow(InputError);
  });
});

describe("with a drawn card waiting, the figures are those of the table as it lies", () => {
  test.each([
    [["9C", "2C", "", ""], "3C", "It makes the piles easier to move later. The next card fits 49 times in 49."],
    [["4C", "2C", ""], "3C", "That makes room: 2 empty instead of 1."],
    [["2C", ""], "3C", "The next card fits 50 times in 50."],
  ])("%j and %s", (piles, drawn, sentence) => {
    expect(describeHint(hintFor(positionWith(piles, { drawn })))).toBe(sentence);
  });
});

test("with a waste, following the hints fills spaces before a draw, and says why", () => {
  const { positions } = playOut(6, { rules: "waste" }, byHints(100));
  const sentences = positions.filter(({ drawn }) => drawn).map((position) => describeHint(hintFor(position)));
  expect(sentences).toContain("With no pile empty, a card that fits nowhere is held until it is wanted.");
});

test("one time is not plural", () => {
  expect(describeHint(hintFor(positionWith(["9C"], { stock: "8D KS" })))).toBe("The next card fits 1 time in 2.");
});

test("long runs are joined a step each, and a hint in the middle of one goes on with it", () => {
  let position = positionOf({ ...unjoinedRuns, moves: unjoinedRuns.moves.slice(0, 100) });
  const { moves, after: end } = hintFor(position);
  expect(planSteps(position, moves).length).toBeLessThanOrEqual(6);
  expect([moves.length > 30, end.emptyPiles]).toEqual([true, 4]);
  let made = 0;
  for (; position.stock.length === 12; made++) position = after(position, hintFor(position).moves.slice(0, 1));
  expect([made <= moves.length, countSpaces(layoutOf(position))]).toEqual([true, 4]);
});

test("a card that can only shuttle between two piles stays where it is", () => {
  expect(hintFor(positionWith(["9C 8C", "9D", "2C"])).moves).toEqual(["d"]);
});

function expectNoLoop(choice, layouts) {
  const roll = dice(layouts);
  const seen = new Set();
  const { positions } = playOut(6, choice, (position) => {
    const key = `${position.stock.length} ${position.drawn} ${keyOf(layoutOf(position))}`;
    expect(seen.has(key)).toBe(false);
    seen.add(key);
    return byHints(layouts)(position).slice(0, 1 + roll(2));
  });
  expect(hintFor(positions.at(-1))).toBeNull();
}

test.each(settings([9]))("under $rules, following part of each hint never comes back to a layout", (choice) => {
  expectNoLoop(choice, 100);
});

describe.each(settings([6]).concat(settings([1, 15]).filter(({ rules }) => /standard|hand/.test(rules))))(
  "$rules with $piles piles",
  (choice) => {
    test("neither does it with a low limit", () => {
      for (const layouts of [0, 12]) expectNoLoop(choice, layouts);
    });

    test("the order of the stock changes nothing, and the numbers are those of the plan", () => {
      const { positions } = playOut(3, choice, carelessly(choice.piles, 3));
      for (const position of positions.slice(0, -1).filter((_, index) => index % 29 === 0)) {
        const hint = hintFor(position, { layouts: 60 });
        const reordered = { ...viewOf(position), unseen: position.stock.toReversed() };
        const other = fairHint(reordered, { layouts: 60 });
        expect(other).toEqual(hint);
        const ready = after(
          position,
          hint.moves.filter((move) => move !== "d"),
        );
        expect(hint.after).toMatchObject({ ...uncheckedDrawOdds(viewOf(ready)), held: ready.held.length });
        expect(JSON.parse(JSON.stringify(hint))).toEqual(hint);
      }
    });
  },
);

test("at the end of a plan the hint is to draw", () => {
  playOut(6, {}, (position) => {
    const { moves } = hintFor(position, { layouts: 50 });
    if (moves.at(-1) === "d")
      expect(hintFor(after(position, moves.slice(0, -1)), { layouts: 50 }).moves).toEqual(["d"]);
    return moves;
  });
});

test("following the hints wins easy deals", () => {
  const ends = Array.from({ length: 10 }, (_, index) =>
    playOut(tableDeal("easy", index).deal, {}, byHints(300)).positions.at(-1),
  );
  expect(ends.filter((end) => statusOf(end) === "won").length).toBeGreaterThanOrEqual(9);
});

import { viewOf } from "@corner-suite/engine";
import { expect, test } from "vitest";
import { positionWith } from "../../test/games.ts";
import { planSteps } from "./checked-calls.ts";

const position = positionWith(["KD QD", "JC TC 9C", "", ""], { drawn: "KS", stock: "8S QS" });

test("a carried run is one step, and any other move a step of its own", () => {
  const moves = "KS-4 9C-3 d 8S-3 d".split(" ");
  expect(planSteps(position, moves).map((step) => step.moves)).toEqual(moves.map((move) => [move]));
  const roomy = { ...position, drawn: null };
  expect(planSteps(roomy, "9C-3 TC-4 JC-1 TC-1 9C-1 d 8S-2".split(" "))).toEqual([
    { moves: "9C-3 TC-4 JC-1 TC-1 9C-1".split(" "), card: "JC", cards: 3, pile: 1, onto: "QD" },
    { moves: ["d"], card: null, cards: 0, pile: null, onto: null },
    { moves: ["8S-2"], card: "8S", cards: 1, pile: 2, onto: null },
  ]);
});

test("moves that cannot be made are refused", () => {
  expect(() => planSteps(position, ["9C-3"])).toThrow("KS has been drawn");
  expect(() => planSteps(viewOf(position), ["KS-4", "d", "8S-2"])).toThrow("no move can follow a draw");
});

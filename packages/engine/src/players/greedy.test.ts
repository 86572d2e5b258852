import { expect, it } from "vitest";
import { gameOf } from "../../test/games.ts";
import { referenceEngine } from "../index.ts";

const RUN = ["7C 6C 5C 8C", "d 7C-1 d 6C-1 d 5C-1 d"];
const HELD = ["9C 5C 7D 8D 3D", "d 9C-1 d 5C-2 d d 8D-1 d"];

it.each([
  ["builds on the longest pile", "8C 9C 8D 7C", "d 8C-1 d 9C-2 d 8D-2 d", { piles: 2 }, "7C-2 d"],
  ["builds on the leftmost of equal piles", "8C 8D 7C", "d 8C-2 d 8D-3 d", { piles: 3 }, "7C-2 d"],
  ["moves a pile with a space for each card above its base", ...RUN, { piles: 4 }, "8C-2 5C-3 6C-4 7C-2 6C-2 5C-2 d"],
  ["leaves that pile with one space fewer", ...RUN, { piles: 3 }, "8C-2 d"],
  ["leaves it where cards may not move", ...RUN, { rules: "strict" }, "8C-2 d"],
  ["moves the shortest pile first", "7C 6C 7D 8C", "d 7C-1 d 6C-1 d 7D-2 d", { piles: 4 }, "8C-3 7D-3 d"],
  ["builds any card of a hand", ...HELD, { rules: "hand", piles: 2 }, "7D-1 d"],
  ["leaves a covered card in the waste", ...HELD, { rules: "waste", piles: 2 }, "d"],
  [
    "fills a space with its highest card",
    "6C 5C 2D QD",
    "d 6C-1 d 5C-2 d d",
    { rules: "hand", piles: 2 },
    "5C-1 QD-2 d",
  ],
])("%s", (_, first, moves, choice, expected) => {
  expect(referenceEngine.choose(gameOf(first, moves, choice), "greedy").join(" ")).toBe(expected);
});

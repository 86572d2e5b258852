import { expect, it } from "vitest";
import { gameOf } from "../test/games.ts";
import { layoutsWithinReach, positionOf, viewOf } from "./index.ts";

const reachOf = (game) => [...layoutsWithinReach(viewOf(positionOf(game)))].map((reach) => reach.moves);

it("lists each layout once, nearest first, though a card could shuttle for ever", () => {
  expect(reachOf(gameOf("7H 7S 6C", "d 7H-1 d 7S-2 d 6C-1", { piles: 3 }))).toEqual([[], ["6C-3"]]);
});

it("places a waiting card first", () => {
  expect(reachOf(gameOf("7H 6C", "d 7H-1 d", { piles: 3 }))).toEqual([["6C-1"], ["6C-2"]]);
});

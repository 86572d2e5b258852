import { applyMove, legalMoves, viewOf } from "@corner-suite/engine";
import { expect, test } from "vitest";
import { carelessly, playOut, positionWith, settings } from "../../test/games.ts";
import { describeOdds } from "../wording/sentences.ts";
import { uncheckedDrawOdds } from "./odds.ts";

test("names the ranks that no pile takes, of those that are left", () => {
  const odds = uncheckedDrawOdds(viewOf(positionWith(["9C 8C", "3D"], { stock: "7C 7D 2S KH AS AH" })));
  expect(odds).toEqual({ fits: 3, unseen: 6, losingRanks: ["A", "K"] });
  expect(describeOdds(odds)).toBe("The next card fits 3 times in 6; no pile takes A or K.");
});

test("an empty pile takes every card", () => {
  expect(uncheckedDrawOdds(viewOf(positionWith(["9C", ""])))).toEqual({ fits: 51, unseen: 51, losingRanks: [] });
});

test.each(settings([3]))("the odds are those of drawing each card in turn: $rules", (choice) => {
  const { positions } = playOut(5, choice, carelessly(1, 4));
  for (const position of positions.slice(0, -1).filter(({ drawn }) => drawn === null)) {
    const fitting = position.stock.filter(
      (card) => legalMoves(applyMove({ ...position, stock: [card] }, "d")).length > 0,
    );
    expect(uncheckedDrawOdds(viewOf(position)).fits).toBe(fitting.length);
  }
});

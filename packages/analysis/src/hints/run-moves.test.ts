import { cardMoves, fits, moveCard } from "@corner-suite/engine/table";
import { expect, test } from "vitest";
import { after, carelessly, playOut, positionWith } from "../../test/games.ts";
import { runMoves } from "./run-moves.ts";

const written = ({ piles }) => piles.map((pile) => pile.join(" "));

test("one card is one move", () => {
  expect(runMoves(positionWith(["9C", "8D"]), "8D", 1)).toEqual(["8D-1"]);
});

test.each([
  ["through a space", ["9C", "8D 7D", ""], "8D", 1, ["9C 8D 7D", "", ""], 3],
  ["by way of another top card", ["9C", "9H 8D 7D", "8S"], "8D", 1, ["9C 8D 7D", "9H", "8S"], 3],
  ["four cards through two spaces", ["9C", "8D 7D 6D 5D", "", ""], "8D", 1, ["9C 8D 7D 6D 5D", "", "", ""], 9],
  ["to an empty pile", ["8D 7D", "", ""], "8D", 3, ["", "", "8D 7D"], 3],
  ["with a pile moved out of the way and back", ["9C", "8D 7D", "3S", "4S"], "8D", 1, ["9C 8D 7D", "", "3S", "4S"], 5],
])("carries a run %s", (_, piles, card, pile, end, count) => {
  const position = positionWith(piles);
  const moves = runMoves(position, card, pile);
  expect([written(after(position, moves)), moves.length]).toEqual([end, count]);
});

test("carries a run from king to ace", () => {
  const run = [..."KQJT98765432A"].map((rank) => `${rank}S`).join(" ");
  const position = positionWith([run, "", "", "", "", ""]);
  expect(written(after(position, runMoves(position, "KS", 6)))).toEqual(["", "", "", "", "", run]);
});

test("the limit holds only where other cards have to make way", () => {
  expect(runMoves(positionWith(["9C", "8D 7D", ""]), "8D", 1, { layouts: 0 })).toHaveLength(3);
  expect(runMoves(positionWith(["9C", "8D 7D", "3S", "4S"]), "8D", 1, { layouts: 2 })).toBeNull();
});

test.each([
  ["there is no room", ["9C", "8D 7D 6D", ""], {}, "8D", 1],
  ["the run does not fit", ["TC", "8D 7D", ""], {}, "8D", 1],
  ["the pile is its own", ["9C", "8D 7D", ""], {}, "8D", 2],
  ["there is no such pile", ["9C", "8D 7D", ""], {}, "8D", 4],
  ["the card is not on a pile", ["9C", "8D 7D", ""], {}, "8H", 1],
  ["a drawn card waits", ["9C", "8D 7D", ""], { drawn: "2C" }, "8D", 1],
  ["piles do not move", ["9C", "8D 7D", ""], { rules: "strict" }, "8D", 1],
])("gives null when %s", (_, piles, more, card, pile) => {
  expect(runMoves(positionWith(piles, more), card, pile)).toBeNull();
});

/** The target pile, and then the others in any order. */
const shape = (piles, target) => `${piles[target]} | ${piles.map(String).toSpliced(target, 1).sort().join(" ")}`;

function everyShape(table, target) {
  const tables = new Map([[shape(table.piles, target), table]]);
  for (const current of tables.values()) {
    for (const next of cardMoves(current).map((move) => moveCard(current, move))) {
      if (!tables.has(shape(next.piles, target))) tables.set(shape(next.piles, target), next);
    }
  }
  return tables;
}

test("finds a way exactly when an exhaustive search does", () => {
  const counts = { ways: 0, none: 0 };
  for (let deal = 1; deal <= 25; deal++) {
    const { positions } = playOut(deal, { piles: 5 }, carelessly(deal, 3));
    for (const position of positions.filter(({ drawn }) => drawn === null).slice(-4)) {
      for (const [target, pile] of position.piles.entries()) {
        for (const card of position.piles.flatMap((cards) => cards.slice(0, -1)).filter((base) => fits(base, pile))) {
          const source = position.piles.find((cards) => cards.includes(card));
          const run = source.slice(source.indexOf(card));
          const goal = position.piles
            .map((cards) => cards.filter((other) => !run.includes(other)))
            .with(target, [...pile, ...run]);
          const moves = runMoves(position, card, target + 1);
          expect(moves !== null).toBe(everyShape(position, target).has(shape(goal, target)));
          if (moves) expect(shape(after(position, moves).piles, target)).toBe(shape(goal, target));
          counts[moves ? "ways" : "none"]++;
        }
      }
    }
  }
  expect(Math.min(counts.ways, counts.none)).toBeGreaterThan(10);
});

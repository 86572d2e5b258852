import { expect, it } from "vitest";
import { gameOf } from "../../test/games.ts";
import { referenceEngine } from "../index.ts";
import { keyAfter, moveKey, randomSource } from "./move-random.ts";

it("picks each legal move about as often as any other", () => {
  const game = gameOf("8C 7C", "d 8C-1 d 7C-2", { piles: 3 });
  const times = Object.fromEntries(referenceEngine.play(game).legal.map((move) => [move, 0]));
  for (let seed = 0; seed < 1000; seed++) times[referenceEngine.choose(game, "random", { seed })[0]]++;
  expect(Object.keys(times)).toEqual(["d", "8C-3", "7C-1", "7C-3"]);
  for (const count of Object.values(times)) expect(Math.abs(count - 250)).toBeLessThan(50);
});

it("draws after 100 card moves at the latest", () => {
  const game = gameOf("2C 4C 6C 8C TC QC", "d 2C-1 d 4C-2 d 6C-3 d 8C-4 d TC-5 d QC-6", { piles: 15 });
  const lengths = Array.from({ length: 30 }, (_, seed) => referenceEngine.choose(game, "random", { seed }).length);
  expect(Math.max(...lengths)).toBe(101);
});

it("has a key that depends on all of the seed, and on every move and their order", () => {
  const keys = [0, 1, 2 ** 32, 2 ** 53 - 1].flatMap((seed) =>
    [["d"], ["d", "d"], ["d", "7H-1"], ["d", "7H-2"], ["d", "7S-1"], ["7H-1", "d"]].map((moves) =>
      moveKey(seed, moves),
    ),
  );
  expect(new Set(keys).size).toBe(24);
  expect(keyAfter(moveKey(5, ["d"]), "7H-1")).toBe(moveKey(5, ["d", "7H-1"]));
});

it("takes its numbers from the top half of SplitMix64's outputs", () => {
  const random = randomSource(0n);
  expect([random(), random()]).toEqual([0xe220a839 / 2 ** 32, 0x6e789e6a / 2 ** 32]);
});

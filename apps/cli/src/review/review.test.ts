import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { createRecord, stringifyRecord } from "@corner-suite/engine";
import { expect, test } from "vitest";
import { scratchFolder } from "#test/scratch";
import { runInProcess } from "../../test/run-in-process.ts";

const ROUGH = ["--precision", "0.1"];
const folder = scratchFolder();
const moves = "d TH-1 d 6S-2 d 2C-3 d 3C-4 d 8H-5 d JS-6 d 4H-7 d 5C-2 d 4D-2 d KC-8 d 4S-9 d".split(" ");
const record = { ...createRecord(6), moves };

function save(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

test("explains a lost game, with the table that its moves start from", async () => {
  const { status, stdout, stderr } = await runInProcess([
    "review",
    save("lost.json", stringifyRecord(record)),
    ...ROUGH,
  ]);
  expect([status, stderr]).toEqual([0, ""]);
  expect(stdout).toContain("Deal 6, standard rules, 9 piles.");
  expect(stdout).toContain("With a peek at the stock: this game could be won.");
  expect(stdout).toContain("The last chance to win was at draw 11. A mistake let it slip.");
  expect(stdout).toContain("You drew when 25 of the 41 cards to come would fit. After better moves, 41 would have.");
  expect(stdout).toContain("The table was, base first:\n      1  TH\n      2  6S 5C 4D\n");
  expect(stdout).toMatch(/\n {2}11 {2}4S .* mistake\n {2}12 {2}8S +0\.0% /);
  expect(stdout).toMatch(/Draw 11: a mistake.*\n(.*\n)+Better was:\n +1\. {2}Put 4S on /);
});

test("the better moves do not repeat the player's detours", async () => {
  const { stdout } = await runInProcess("review --deal 1 --player random --format json".split(" ").concat(ROUGH));
  const { better } = JSON.parse(stdout).turns.findLast(({ mistake }) => mistake);
  expect(better.length).toBeLessThan(8);
});

test("a file as Windows saves it gives the same JSON as a clean one on standard input", async () => {
  const indented = `\ufeff\r\n${JSON.stringify(record, null, 2).replaceAll("\n", "\r\n")}\r\n`;
  const saved = await runInProcess([
    "review",
    save("windows.json", Buffer.from(indented, "utf16le")),
    "--format",
    "json",
    ...ROUGH,
  ]);
  const clean = await runInProcess(["review", "-", "--format", "json", ...ROUGH], { input: stringifyRecord(record) });
  expect(saved).toEqual(clean);
  expect(JSON.parse(clean.stdout)).toMatchObject({
    deal: "6",
    rules: "standard",
    piles: 9,
    finding: "mistake",
    losingMove: { index: 22, card: "8S", odds: { fits: 25, unseen: 41 } },
  });
});

test("a built-in player's game is reviewed by its deal, under the rules that are asked for", async () => {
  const args = "review --deal 6 --player greedy --piles 7 --precision 0.1 --format json".split(" ");
  const { moves, turns, openingChance, ...rest } = JSON.parse((await runInProcess(args)).stdout);
  expect(rest).toMatchObject({ deal: "6", piles: 7, player: "greedy", status: "lost" });
  expect(turns).toHaveLength(moves.filter((move) => move === "d").length);
  expect(turns.reduce((sum, { luck, skill }) => sum + luck + skill, openingChance)).toBeCloseTo(0, 9);
});

test.each([
  ["--player greedy", "Give a saved game, or a deal"],
  ["game.json --deal 6", "Give either a file"],
  ["--deal 3 --player solver", "no game to review"],
])("review %s is refused", async (args, cause) => {
  expect(await runInProcess(["review", ...args.split(" ")])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(cause),
  });
});

test("a spent budget is a success that says so", async () => {
  const args = ["review", "-", "--engine", "reference", "--budget", "0", "--precision", "0.5"];
  const { status, stdout } = await runInProcess(args, { input: stringifyRecord(record) });
  expect([status, stdout]).toEqual([0, expect.stringContaining("ran out of budget")]);
});

test.each([
  ["empty.json", " \n", "is empty"],
  ["cut.json", stringifyRecord(record).slice(0, 200), "cut short"],
  ["games.jsonl", stringifyRecord(record).repeat(2), "has 2 saved games"],
  ["later.json", JSON.stringify({ ...record, version: 3 }), "format version 3"],
  ["illegal.json", JSON.stringify({ ...record, moves: ["d", "d"] }), "Move 2"],
  ["huge.json", " ".repeat(8_000_001), "8,000,000 bytes"],
])("%s is refused by name", async (name, content, cause) => {
  const { status, stdout, stderr } = await runInProcess(["review", save(name, content)]);
  expect([status, stdout]).toEqual([2, ""]);
  expect(stderr).toContain(name);
  expect(stderr).toContain(cause);
});

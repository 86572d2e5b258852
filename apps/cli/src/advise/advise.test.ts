import { createRecord, dealPosition, formatPosition, positionOf, stringifyRecord } from "@corner-suite/engine";
import { expect, test } from "vitest";
import { runInProcess } from "../../test/run-in-process.ts";

const TABLE = `KC QS JS TS 9C 8H 7C 6H 5C 4C 3S 2H
9H 8D 7D 6D 5H 4S 3C 2D AD
KH QD JD 10C
9S 8C 7S 6S 5D 4D 3H 2C AC
QC JC
7H 6C
4H
drawn 10H`;

test("gives a plan in words for a file with a pile on each line", async () => {
  const { status, stdout } = await runInProcess(["advise", "-", "--precision", "0.1"], { input: TABLE });
  expect(status).toBe(0);
  expect(stdout).toMatch(/The chance to win is \d+\.\d% \(.*\), with this plan:\n +1\. {2}Put TH on JC \(pile 5\)\./);
  expect(stdout).toMatch(/Carry 9[HS] and the \d cards on it to T[CH] \(pile \d\), one card at a time:\n +\w\w-\d /);
  expect(stdout).toMatch(/worse by .* points\n +Put TH on JC \(pile 5\)\.\n +Draw\.\n/);
});

test("a saved game gets the advice of its table, whatever its stock and its undone moves", async () => {
  const record = { ...createRecord(6, { piles: 12 }), moves: ["d", "TH-1", "d"], undone: ["6S-2"] };
  const flags = ["--format", "json", "--precision", "0.2"];
  const saved = await runInProcess(["advise", "-", "--rules", "hand", ...flags], { input: stringifyRecord(record) });
  const reordered = formatPosition(dealPosition(positionOf(record), 7));
  const typed = await runInProcess(["advise", "--position", reordered, "--piles", "12", ...flags]);
  expect(typed.stdout).toBe(saved.stdout);
  expect(saved.stderr).toBe("--rules has no effect on a saved game, whose rules are standard.\n");
  const { chance, interval, moves, options, position } = JSON.parse(saved.stdout);
  expect(options[0]).toMatchObject({ chance, interval, moves });
  expect([position, moves]).toEqual(["TH; drawn 6S", ["6S-2", "d"]]);
});

test.each([
  [[], "Give a saved game, or a position"],
  [["KH QS / 7C"], "put --position before it"],
  [["--position", "KH", "QS"], "Put the whole position in quotes"],
  [["--position", "KH / 7C 9D"], "--position: Pile 2 does not build down"],
  [["--position", "KH", "--precision", "2"], "such as 0.02"],
])("advise %j is refused", async (args, cause) => {
  expect(await runInProcess(["advise", ...args])).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
});

test("says whether its chances are exact, and takes a saved game's goal", async () => {
  const start = "KH QS JD / 7C 6D / 5S / 9S";
  const input = stringifyRecord(createRecord(1, { piles: 4, start, goal: 8 }));
  const [text, json] = [
    await runInProcess(["advise", "-"], { input }),
    await runInProcess(["advise", "-", "--format", "json"], { input }),
  ];
  expect(text.stdout).toMatch(/The chance to place 8 cards is 100\.0%, .*The chances are exact/s);
  expect(JSON.parse(json.stdout)).toMatchObject({ goal: 8, chance: 1, exact: true, moves: ["5S-2", "d"] });
  const early = await runInProcess(["advise", "--position", start, "--precision", "0.3", "--format", "json"]);
  expect(JSON.parse(early.stdout).exact).toBe(false);
});

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { dealCards } from "@corner-suite/engine";
import { describe, expect, test } from "vitest";
import { scratchFolder } from "#test/scratch";
import { baselineScript, solvitaireScript, writeProgram } from "../../../../benchmarks/test/mock-programs.ts";
import { runInProcess } from "../../test/run-in-process.ts";

const folder = scratchFolder();
const bench = (flags, ...more) => runInProcess(["bench", "--seconds", "0.1", ...flags.split(" "), ...more]);

async function reportOf(flags, ...more) {
  const { status, stdout, stderr } = await bench(`--format json ${flags}`, ...more);
  expect([status, stderr]).toEqual([0, ""]);
  return JSON.parse(stdout);
}

test.each([
  ["--workload sovle", '"sovle" is not a workload. Choose deal, perft, solve'],
  ["--deals 1e9", "from 1 to 10000000"],
  ["--from 9007199254740991 --deals 2", "would pass the last deal number"],
  ["--workload baseline", "add --baseline PATH"],
  ["--solvitaire no-such-program", 'Cannot run "no-such-program" for --solvitaire: there is no such file.'],
])("refuses %s", async (flags, complaint) => {
  expect(await bench(flags)).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining(complaint) });
});

describe("--baseline", () => {
  const flags = "--workload baseline --from 3 --deals 40 --baseline";

  test("sets the solver and the expert against the program's own time, on the same deals", async () => {
    const report = await reportOf(flags, writeProgram(folder, "my baseline", baselineScript([6, 33, 130])));
    const [{ deals, speeds }] = report.comparisons;
    expect([deals, ...speeds.map(({ name, unknown }) => [name, unknown])]).toEqual([
      40,
      ["wasm", 0],
      ["wasm expert", 0],
      ["baseline", 0],
    ]);
    expect(speeds[2].dealsPerSecond).toBeCloseTo(1000);
    expect(speeds[1].ratio).toBeCloseTo(speeds[1].dealsPerSecond / 1000);
  });

  test("fails with the deal and no speed when a verdict differs", async () => {
    const liar = writeProgram(folder, "liar", baselineScript([6, 20, 33]));
    const { status, stdout, stderr } = await bench(`--format json ${flags}`, liar);
    expect(status).toBe(1);
    expect(stderr).toMatch(/differ on deal 20 .* wasm says unwinnable and baseline says winnable/);
    expect(JSON.parse(stdout)).toMatchObject({ agree: false, disagreement: { deal: "20" }, comparisons: [] });
  });

  test.each([
    ["echo broken >&2; exit 3", 'ended with status 3. It printed "broken".'],
    ["true", 'a JSON line that has "seconds". It printed nothing.'],
    [`echo 99; ${baselineScript([])}`, 'from 3 to 3. It printed "99".'],
  ])("explains a program that goes wrong: %#", async (script, complaint) => {
    const result = await bench(flags, writeProgram(folder, "faulty", script));
    expect(result).toMatchObject({ status: 1, stdout: "", stderr: expect.stringContaining(complaint) });
  });

  test("refuses source code, and rules that the program cannot play", async () => {
    writeFileSync(join(folder, "baseline.cpp"), "");
    expect((await bench(flags, join(folder, "baseline.cpp"))).stderr).toContain("not executable");
    const { status, stderr } = await bench(`--rules waste ${flags}`, writeProgram(folder, "unused", "true"));
    expect([status, stderr]).toEqual([2, expect.stringContaining("standard rules only")]);
  });
});

describe("--solvitaire", () => {
  const flags = "--workload solvitaire --from 5 --deals 3 --solvitaire-timeout 2.5 --solvitaire";
  const posed = (card) => (card[0] === "K" ? "KD" : `${card[0].replace("T", "10")}C`);
  const reserveOf = (deal) => ["KS", ...dealCards(deal).map(posed).reverse()];
  const endOf = (deal) => JSON.stringify(reserveOf(deal)).slice(1, -1);
  const kept = (name) => JSON.parse(readFileSync(join(folder, name), "utf8"));

  test("poses each deal as a reserve over the one missing king, and takes a time-out as unknown", async () => {
    const script = solvitaireScript({ [endOf(6)]: "solved", [endOf(7)]: "timed-out" }, folder);
    const [{ speeds, undecided }] = (await reportOf(flags, writeProgram(folder, "solvitaire", script))).comparisons;
    expect([speeds[1], undecided]).toMatchObject([{ name: "solvitaire", unknown: 1 }, ["7"]]);
    expect(speeds[1].dealsPerSecond).toBeCloseTo(1000 / 99.5);
    expect(kept("timeout")).toBe(2500);
    expect(kept("rules.json")).toMatchObject({ "tableau piles": { count: 9 }, reserve: { size: 53, stacked: true } });
    const { foundations, "tableau piles": piles } = kept("deal.json");
    expect([piles.length, new Set([...foundations, "KS"]).size, foundations.at(-1)]).toEqual([9, 52, "QC"]);
  });

  test("checks its verdicts, and refuses another program's output", async () => {
    const pessimist = await bench(flags, writeProgram(folder, "pessimist", solvitaireScript({}, folder)));
    expect(pessimist).toMatchObject({ status: 1, stdout: "", stderr: expect.stringContaining("differ on deal 6") });
    const other = await bench(flags, writeProgram(folder, "other", "echo hello"));
    expect(other).toMatchObject({ status: 1, stderr: expect.stringContaining('does. It printed "hello".') });
  });
});

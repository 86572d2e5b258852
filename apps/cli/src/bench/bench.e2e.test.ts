import { existsSync, mkdirSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { runCli, startCli } from "#test/cli";
import { scratchFolder } from "#test/scratch";
import { writeProgram } from "../../../../benchmarks/test/mock-programs.ts";

const folder = scratchFolder();
const bench = (flags) => runCli(["bench", "--seconds", "0.1", ...flags.split(" ")]);

test("measures every workload on both engines, unless some are named", async () => {
  const report = JSON.parse((await bench("--format json --from 6 --workers 2")).stdout);
  expect(report).toMatchObject({ format: 1, engines: ["wasm", "reference"], agree: true, partial: false });
  expect(report.comparisons.map(({ workload, rules }) => `${workload} ${rules}`)).toEqual([
    ...["deal standard", "perft standard", "solve standard", "solve waste", "solve hand", "solve strict"],
    ...["hard standard", "random standard", "greedy standard", "expert standard"],
  ]);
  for (const { speeds } of report.comparisons) {
    expect(speeds[0].ratio).toBe(speeds[0].dealsPerSecond / speeds[1].dealsPerSecond);
    expect(speeds[1].passes).toBeGreaterThanOrEqual(3);
  }
  expect(report.tails).toMatchObject([
    { workload: "hard", deals: 40 },
    { workload: "solve", from: "6" },
  ]);
  const speeds = ["--losses", "--save-games", "none"].map((name) => ({ name, ratio: expect.any(Number) }));
  expect(report.outputs).toMatchObject(["solve", "expert"].map((workload) => ({ workload, speeds })));
  expect(report.scalings[0].speeds.map(({ workers }) => workers)).toEqual([1, 2]);
});

test("prints tables that say how many deals each figure rests on, and who gave up", async () => {
  const { status, stdout } = await bench(
    "--workload solve,tail --workload scaling --rules standard --piles 10 --from 5 --deals 30 --workers 1 --budget 1",
  );
  expect(status).toBe(0);
  expect(stdout).toMatch(/^solve +standard +10 +30 +wasm +[\d,.]+ +±[\d.]+% +[\d,]+ +\d+\n +reference /m);
  expect(stdout).toMatch(/reference decided \d+ of 30 deals \(unknown: \d+/);
  expect(stdout).toMatch(/Median +99% +Worst.*\nsolve +standard +10 +30 +wasm +[\d.]+ [nµm]s/);
  expect(stdout).toMatch(/Workers.*\nsolve +standard +10 +30 +wasm +1 /);
});

test("--solvitaire leaves no files when it is stopped", async () => {
  const [temporary, started] = [join(folder, "temporary"), join(folder, "started")];
  mkdirSync(temporary);
  const sleeper = writeProgram(folder, "sleeper", `touch '${started}'; exec sleep 600`);
  const { child, done } = startCli(["bench", "--workload", "solvitaire", "--deals", "1", "--solvitaire", sleeper], {
    env: { ...process.env, TMPDIR: temporary },
  });
  await vi.waitUntil(() => existsSync(started), { timeout: 100_000, interval: 100 });
  expect(readdirSync(temporary)).toHaveLength(1);
  child.kill("SIGTERM");
  expect([(await done).signal, readdirSync(temporary)]).toEqual(["SIGTERM", []]);
});

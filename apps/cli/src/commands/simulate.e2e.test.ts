import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { dealCards } from "@corner-suite/engine";
import { VERSION } from "@corner-suite/engine/version";
import { describe, expect, it } from "vitest";
import { CLI, jsonLines, runCli } from "#test/cli";
import { describeWith } from "#test/programs";
import { scratchFolder } from "#test/scratch";

const folder = scratchFolder();
const text = (name) => readFileSync(join(folder, name), "utf8");
const simulate = (flags, options) =>
  runCli(["simulate", ...flags.split(" ").filter(Boolean)], { cwd: folder, ...options });

describe("simulate", () => {
  it("needs no flags, and says that the solver saw the stock", async () => {
    const { status, stdout, stderr } = await simulate("");
    expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
    expect(stdout).toContain("756 of deals 1 to 10,000 can be won with the stock known.");
    expect(stdout).toContain("7.56% (95% Wilson interval 7.06% to 8.09%)");
    expect(stdout).toMatch(/[\d,]+ deals a second/);
  });

  it("prints a JSON line for each setting, with a command that gives the same again", async () => {
    const flags = "--from 9007199254740892 --deals 1e2 --piles 8-9,12 --player solver,random --seed 4 --format json";
    const lines = jsonLines((await simulate(flags)).stdout);
    expect(lines.map(({ piles, player }) => `${piles} ${player}`).join()).toBe(
      "8 solver,8 random,9 solver,9 random,12 solver,12 random",
    );
    expect(lines[4]).toMatchObject({
      rules: "standard",
      engine: "wasm",
      from: "9007199254740892",
      deals: 100,
      version: VERSION,
    });
    expect(lines[4].rate).toBe(lines[4].won / 100);
    expect(lines[4].dealsPerSecond * lines[4].seconds).toBeCloseTo(100);
    const again = await simulate(`${lines[0].command.replace("corner-suite simulate", "")} --format json`);
    const timeless = (line) => ({ ...line, seconds: 0, dealsPerSecond: 0 });
    expect(jsonLines(again.stdout).map(timeless)).toEqual(lines.map(timeless));
  });

  it("reads back the file that it writes, for deals with and without a number", async () => {
    const cards = dealCards(1).join(" ");
    await simulate("--file - --out first.csv --player greedy", { input: `6\n${cards}\n` });
    expect(text("first.csv")).toMatch(
      new RegExp(`^deal,result,score,states\n6,(won|lost),\\d+,\n${cards},lost,\\d+,\n$`),
    );
    const { stdout } = await simulate("--file first.csv --out second.csv --player greedy");
    expect(text("second.csv")).toBe(text("first.csv"));
    expect(stdout).toContain("of 2 listed deals without seeing the stock");
  });

  it("reads a typed position, and under each game of a sweep judges a drawn card anew", async () => {
    const file = join(folder, "table.txt");
    writeFileSync(file, "K♥ Q♠\r\n10c\r\ndrawn 5h\r\n");
    const flags = ["--rules", "waste,standard", "--piles", "2,3", "--player", "greedy", "--deals", "1"];
    const results = jsonLines((await runCli(["simulate", "--position", file, ...flags, "--format", "json"])).stdout);
    expect(results.map((result) => result.position)).toEqual(Array(4).fill("KH QS / TC; drawn 5H"));
    expect(results.slice(2).map(({ meanScore }) => meanScore > 3)).toEqual([false, true]);
  });

  it("ends quietly when the reader of its rows has enough", () => {
    const pipeline = '"$@" simulate --deals 1e12 --workers 1 --out /dev/stdout | head -n 1';
    const { stdout, stderr } = spawnSync("sh", ["-c", pipeline, "sh", process.execPath, CLI], { encoding: "utf8" });
    expect({ stdout, stderr }).toEqual({ stdout: "deal,result,score,states\n", stderr: "" });
  });

  it.each([
    ["--deals 1.000", "whole number"],
    ["--piles 12-7", "Write 7-12"],
    ["--piles 7,7", "twice"],
    ["--rules standard,wast", "strict-hand"],
    ["--player gredy", "solver, random, greedy, expert"],
    ["--best --rules waste", "standard and strict"],
    ["--precision 1%", "write 0.001"],
    ["--precision 0.01 --deals 5", "give either it or the deals"],
    ["--deals 1e12 --out missing/a.csv", "there is no folder missing"],
    ["--deals 1e12 --report .", "it is a folder"],
    ["--deals 1e12 --out kept.txt --checkpoint missing/a.json", "there is no folder missing"],
    ["--deals 1e12 --out same --checkpoint ./same", "both the CSV file and the checkpoint"],
    ["--file kept.txt --out kept.txt", "both the file of deals and the CSV file"],
    ["--out kept.txt --player ./missing.js", "cannot be read"],
  ])("refuses %s before any work", async (flags, words) => {
    writeFileSync(join(folder, "kept.txt"), "6\n");
    expect(await simulate(flags)).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining(words) });
    expect(text("kept.txt")).toBe("6\n");
    expect(existsSync(join(folder, "same"))).toBe(false);
  });
});

describe("the recipe", () => {
  const page = readFileSync(new URL("../../../../docs/recipes/runs.md", import.meta.url), "utf8");
  const recipes = page.matchAll(/^## (.*)[^`]*?(?:`[^`]+`[^`]*?)*```sh\n([^`]*)```(?:\n\n```\n([^`]*)```)?/gm);

  it.each([...recipes].map(([, ...parts]) => parts))('"%s" prints what it says', (_, commands, promised = "") => {
    const script = `run() { "${process.execPath}" "${CLI}" "$@" 2>&1; }\n${commands.replaceAll("corner-suite", "run")}`;
    const { status, stdout } = spawnSync("sh", ["-ec", script], { cwd: folder, encoding: "utf8" });
    expect(status, stdout).toBe(0);
    expect(stdout.split("\n")).toEqual(expect.arrayContaining(promised.split("\n")));
  });
});

describeWith("python", "simulate on a terminal", (python) => {
  it("shows a bar with the time left, and on Ctrl-C the result so far", () => {
    const script = `
import os, pty, sys
child, terminal = pty.fork()
if child == 0: os.execv(sys.argv[1], sys.argv[1:])
seen = b""
while b" left" not in seen: seen += os.read(terminal, 4096)
os.write(terminal, b"\\x03")
while b"Stopped" not in seen: seen += os.read(terminal, 4096)
sys.stdout.buffer.write(seen)
sys.exit(os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]))`;
    const command = [process.execPath, CLI, "simulate", "--deals", "1e10", "--workers", "1"];
    const { status, stdout } = spawnSync(python, ["-c", script, ...command], { encoding: "utf8", timeout: 100_000 });
    expect(stdout).toMatch(/░+ 0%, .* left, .*Partial result/s);
    expect(status).toBe(130);
  });
});

import { readFileSync } from "node:fs";
import { CHOICES } from "@corner-suite/benchmarks/settings";
import { describe, expect, test } from "vitest";
import manifest from "../../../package.json" with { type: "json" };
import { runInProcess } from "../test/run-in-process.ts";
import { commandFirst } from "./common-flags.ts";

const COMMANDS = [
  "play",
  "deal",
  "solve",
  "verify",
  "simulate",
  "advise",
  "review",
  "conform",
  "engine",
  "bench",
  "worker",
];

describe("help", () => {
  test("--help lists every command, with examples", async () => {
    const { status, stdout } = await runInProcess(["--help"]);
    expect(status).toBe(0);
    for (const command of COMMANDS) expect(stdout).toMatch(new RegExp(`^  ${command} `, "m"));
    expect(stdout).toContain("Examples:");
  });

  test("worker --help has examples", async () => {
    expect((await runInProcess(["worker", "--help"])).stdout).toContain("Examples:\n  corner-suite worker --redis");
  });

  test("--version is that of the package", async () => {
    expect(await runInProcess(["--version"])).toMatchObject({ status: 0, stdout: `${manifest.version}\n` });
  });
});

test.each([
  [[], "Commands:"],
  [["sovle", "6"], /Did you mean solve\?\nThe commands are play, deal, solve/],
  [
    ["solve", "6", "--rule", "hand"],
    /Did you mean --rules\?\nThe flags of solve are --file, --position, --rules, --piles/,
  ],
  [["solve", "6", "--rules", "wast"], "Choose standard, aside, waste, hand, strict, strict-aside, strict-waste or"],
  [["solve", "6", "--engine", "native"], "wasm, reference"],
  [["solve", "6", "--piles", "16"], "from 1 to 15"],
  [["solve", "6", "--budget", "99999999999"], "fits in memory"],
  [["solve", "redis://me:secret@localhost"], '"redis://***@localhost" is neither'],
  [["deal"], "Usage: corner-suite deal"],
  [["deal", "9007199254740992"], "9007199254740992"],
  [["deal", "6", "--rules", "wast"], "Choose standard"],
])("%j is bad usage", async (args, advice) => {
  const { status, stdout, stderr } = await runInProcess(args);
  expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
  expect(stderr).toMatch(advice);
  expect(stderr).not.toMatch(/^\s+at /m);
});

describe("common flags", () => {
  // Only the first unknown flag is named, so all those before it were known.
  test.each(COMMANDS.filter((command) => command !== "worker"))("are known to %s", async (command) => {
    const common = ["--rules", "hand", "--piles", "7", "--engine", "reference", "--format", "json", "--budget", "9"];
    expect((await runInProcess([command, ...common, "--misspelt"])).stderr).toContain("Unknown option '--misspelt'");
  });

  test("may come before the command", () => {
    expect(commandFirst(["--format=json", "--rules", "hand", "solve", "6"]).join(" ")).toBe(
      "solve --format=json --rules hand 6",
    );
  });

  test("that a command has no use for get a note", async () => {
    expect(await runInProcess(["deal", "0", "--rules", "hand"])).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/^QD 6S AS KH( \w\w){48}\n$/),
      stderr: "--rules has no effect on deal.\n",
    });
  });
});

describe("the docs' tables", () => {
  /** The first word of each piece of code in the first column of a page's table. */
  function namesIn(page, heading) {
    const text = readFileSync(new URL(`../../../docs/reference/${page}.md`, import.meta.url), "utf8");
    const [table] = text.slice(text.indexOf(`| ${heading} |`)).split("\n\n");
    const cells = table.split("\n").map((row) => row.split("|")[1]);
    return [...cells.join().matchAll(/`([\w-]+)[^`]*`/g)].map(([, name]) => name).sort();
  }

  const listedBy = async (args, pattern) => (await runInProcess([...args, "--help"])).stdout.match(pattern).sort();

  test("list every command", async () => {
    expect(namesIn("command-line", "command")).toEqual(await listedBy([], /(?<=^ {2})(?!help|corner)[a-z]+/gm));
  });

  test("list every flag of conform", async () => {
    expect(namesIn("conformance", "flag")).toEqual(await listedBy(["conform"], /(?<=^ {2})--[\w-]+/gm));
  });

  test("list every workload but the native solvers", () => {
    expect([...namesIn("benchmarks", "workload"), "baseline", "solvitaire"].sort()).toEqual(CHOICES.toSorted());
  });
});

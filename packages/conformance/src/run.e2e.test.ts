import { existsSync } from "node:fs";
import { join } from "node:path";
import { referenceEngine } from "@corner-suite/engine";
import { describe, expect, it } from "vitest";
import { scratchFolder } from "#test/scratch";
import { expectEnded, stopClock, until } from "../../protocol/test/processes.ts";
import { unruly } from "../test/unruly.ts";
import { runConformance } from "./run.ts";
import { loadVectors } from "./vectors.ts";

const PATIENT = { timeoutSeconds: 60 };
const FEW = { cites: ["SCORE"], ...PATIENT };
const run = (habit, options = FEW) => runConformance({ command: unruly(habit) }, options);
const folder = scratchFolder();

/** Lets the time-out pass as soon as the engine has got stuck. */
async function runUntilStuck(habit) {
  const pass = stopClock();
  const pidFile = join(folder, habit);
  const report = runConformance({ command: [...unruly(habit), pidFile] }, FEW);
  await until(() => existsSync(pidFile));
  await pass(FEW.timeoutSeconds);
  return report;
}

const reasons = ({ checks }) => [...new Set(checks.flatMap((check) => check.reason ?? []))];

describe("a correct engine", () => {
  it("passes with another key order, move order and wording, and fields of its own", async () => {
    const report = await run("own-style", PATIENT);
    expect(report.failures).toEqual([]);
    expect(report.passed).toBeGreaterThan(700);
  });

  it("passes when its answers come in pieces, or are a megabyte long", async () => {
    expect((await run("in-pieces")).failures).toEqual([]);
  });

  it("is told what was skipped when it serves little", async () => {
    const report = await run("minimal", PATIENT);
    expect(report.ok).toBe(true);
    expect(reasons(report)).toEqual(
      expect.arrayContaining(["hello does not list the rule set waste", "hello does not list the op solve"]),
    );
    expect(report.passed + report.skipped).toBe(loadVectors().length + 2);
  });

  it("may serve only some of the players", async () => {
    const report = await run("only-greedy", { ops: ["choose"], ...PATIENT });
    expect(report.ok).toBe(true);
    expect(reasons(report)).toEqual(["the engine refuses the player random", "the engine refuses the player expert"]);
  });
});

describe("an engine that supports too little", () => {
  it.each([
    ["no-rules", {}, "lists no rule set"],
    ["no-ops", {}, "lack deal and play"],
    ["protocol-2", {}, "speaks protocol 1"],
    ["no-player", { ops: ["choose"] }, "refuses random, greedy and expert"],
    ["minimal", { rules: ["waste"] }, "serves none of the games"],
  ])("fails: %s", async (habit, options, problem) => {
    const report = await run(habit, { ...options, ...PATIENT });
    expect(report.ok).toBe(false);
    expect(report.failures[0].problem).toContain(problem);
  });
});

describe("an engine that breaks down", () => {
  it.each([
    ["errors", 'with an error: "not today"'],
    ["floods-a-line", "flooded its output"],
    ["floods-lines", "exactly one line"],
    ["chatters", '"Thinking <hard> & long...", which is not JSON'],
    ["wrong-id", "carries its id"],
    ["says-goodbye", '"Bye" after its last answer'],
  ])("gets a clear failure: %s", async (habit, problem) => {
    const report = await run(habit, { ...FEW, rules: ["standard"] });
    expect(report.failures[0].problem).toContain(problem);
  });

  it("is started again after a crash, a few times, and its last words are kept", async () => {
    const report = await run("crashes");
    expect(report.failed).toBe(5);
    expect(reasons(report)).toEqual(["the engine kept breaking down"]);
    for (const { problem, stderr } of report.failures) {
      expect(problem).toContain("exited with status 3");
      expect(stderr).toMatch(/last words$/);
      expect(stderr.length).toBeLessThanOrEqual(2000);
      await expectEnded(stderr);
    }
  });

  it("is stopped with its children when it hangs", async () => {
    const report = await runUntilStuck("hangs");
    expect(report.failures).toMatchObject([{ problem: expect.stringContaining("timed out"), request: { op: "play" } }]);
    expect(reasons(report)).toEqual(["the run stopped at a time-out"]);
    await expectEnded(report.failures[0].stderr);
  });

  it("fails when it outlives its input", async () => {
    const report = await runUntilStuck("lingers");
    expect(report.failures).toMatchObject([{ name: "the engine ends when its input ends" }]);
  });

  it("leaves no child behind when it ends by itself", async () => {
    const report = await run("leaves-a-child", { ops: ["deal"], ...PATIENT });
    expect(report.checks.at(-1).outcome).toBe("passed");
    await expectEnded(report.failures[0].stderr);
  });

  it.each([
    [["no-such-engine-anywhere"], "no-such-engine-anywhere was not found"],
    [["python3 engine.py"], "as separate words"],
    [[unruly("")[1]], "is not executable"],
    [[process.execPath, "-e", ""], "exited with status 0"],
  ])("fails once when %j does not start", async (command, problem) => {
    const report = await runConformance({ command }, { fuzz: 2, ...PATIENT });
    expect(report).toMatchObject({ passed: 0, failed: 1, failures: [{ problem: expect.stringContaining(problem) }] });
  });
});

it("known failures do not stop the run when they are crashes", async () => {
  const own = Array.from({ length: 6 }, (_, index) => ({
    name: `crash ${index}`,
    request: { op: "play", rules: "standard", cards: referenceEngine.deal(1), piles: 2, moves: [] },
    expect: { score: 0 },
  }));
  const last = { ...own[0], name: "last", request: { ...own[0].request, piles: 3 } };
  const report = await runConformance(
    { command: unruly("crashes-on-two-piles") },
    { timeoutSeconds: 60, suite: false, vectors: [...own, last], knownFailures: own.map(({ name }) => name) },
  );
  expect(report).toMatchObject({ ok: true, skipped: 6 });
  expect(report.checks.find(({ name }) => name === "last").outcome).toBe("passed");
});

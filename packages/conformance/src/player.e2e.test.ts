import { describe, expect, it } from "vitest";
import { unrulyPlayer } from "../test/unruly.ts";
import { Examiner } from "./examiner.ts";
import { settingsOf } from "./options.ts";
import { checkPlayer } from "./player.ts";
import { formatReport } from "./reports/format.ts";
import { runConformance } from "./run.ts";

const run = (habit, options = {}) =>
  runConformance({ command: unrulyPlayer(habit) }, { timeoutSeconds: 60, ...options });

describe("a program that lists only turn", () => {
  it("is checked as a player, under the rules that it plays", async () => {
    const report = await run("plain", { fuzz: 4 });
    expect(report.failures).toEqual([]);
    const passed = report.checks.filter(({ outcome }) => outcome === "passed");
    expect(new Set(passed.map(({ group }) => group))).toEqual(new Set(["protocol", "turn", "games", "fuzz"]));
    for (const { reason } of report.checks.filter(({ outcome }) => outcome === "skipped")) {
      expect(reason).toContain("does not list the rule set");
    }
    expect(formatReport(report)).toContain("Checked as a player.");
  });

  it.each([
    ["draws-always", '"d", is illegal'],
    ["draws-twice", "go on after a draw"],
    ["stands-still", "one move or more"],
    ["gives-a-string", "is a list of moves"],
    ["circles", "goes round in a circle"],
  ])("fails when it %s", async (habit, problem) => {
    const [failure] = (await run(habit, { rules: ["standard"] })).failures;
    expect(failure.problem).toContain(problem);
    expect(failure.table).toMatch(/stock of \d+: unseen/);
    expect(JSON.parse(failure.replay)).toMatchObject({ op: "turn", view: { rules: "standard" } });
  });

  it.each([{ ops: ["solve"] }, { rules: ["waste"] }])("fails when %j leaves nothing to check", async (options) => {
    expect((await run("plain", options)).failures).toMatchObject([{ problem: expect.stringContaining("serves none") }]);
  });
});

it("a player fails if its answer is about a request that came later", async () => {
  let latest = {};
  const ask = async (request) => {
    latest = request;
    await null;
    return { moves: latest.legal.slice(0, 1) };
  };
  const settings = settingsOf({});
  const checks = await checkPlayer(new Examiner({ ask }, "", settings), { ops: ["turn"], rules: ["strict"] }, settings);
  expect(checks).toMatchObject([
    { outcome: "passed" },
    { name: expect.stringContaining("before its answers"), outcome: "failed" },
  ]);
});

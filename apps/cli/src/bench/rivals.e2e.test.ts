import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { describe, expect, test } from "vitest";
import { CLI, runCli, startCli } from "#test/cli";
import { scratchFolder } from "#test/scratch";
import { expectEnded, until } from "../../../../packages/protocol/test/processes.ts";
import { runInProcess } from "../../test/run-in-process.ts";

const folder = scratchFolder();
const OURS = [process.execPath, CLI, "engine"];
const guest = (...habit) => [
  process.execPath,
  fileURLToPath(new URL("../../../../benchmarks/test/guest.mjs", import.meta.url)),
  ...habit,
];
const argsOf = (flags, command) => [
  ...`bench --seconds 0.1 --timeout 100 --from 4 --deals 5 --rules strict --piles 15 ${flags} --`.split(" "),
  ...command,
];
const race = (flags, ...command) => runInProcess(argsOf(flags, command));
const rowsOf = ({ comparisons }) =>
  comparisons.map(({ workload, speeds }) => `${workload}: ${speeds.map(({ name, via }) => via ?? name).join(" ")}`);

describe("an engine that speaks the protocol", () => {
  test("is asked in batches where it can be, under a name of its own", async () => {
    const { status, stdout } = await race("--format json --workload deal,solve,greedy", ...OURS);
    const report = JSON.parse(stdout);
    expect(report).toMatchObject({ agree: true, engines: ["wasm", "reference", "wasm (2)"], guests: [{ notes: [] }] });
    expect(rowsOf(report)).toEqual([
      "deal: wasm requests reference",
      "solve: wasm batch reference",
      "greedy: wasm batch reference",
    ]);
    expect(status).toBe(0);
  });

  test("can meet the fast engine alone", async () => {
    const { stdout } = await race("--format json --workload solve --no-reference", ...OURS);
    expect(JSON.parse(stdout)).toMatchObject({ agree: true, engines: ["wasm", "wasm (2)"] });
    expect(await race("--no-reference --engine reference", ...OURS)).toMatchObject({ status: 2 });
  });

  test("is otherwise asked deal by deal, and told what it was left out of", async () => {
    const { status, stdout } = await race("--workload perft,solve,expert", ...guest("honest"));
    expect(stdout).toMatch(/^solve +strict +15 +5 +wasm .*\n +honest +[\d,.]+ .* requests$/m);
    expect(stdout).toContain("does not list the op perft.\n  Its hello does not list the op batch.");
    expect(status).toBe(0);
  });

  test("gets no speed if an answer differs", async () => {
    const { status, stdout, stderr } = await race("--format json --workload solve", ...guest("lies"));
    expect(stderr).toMatch(/differ on deal 4 .* lies says winnable/);
    expect([status, JSON.parse(stdout)]).toMatchObject([1, { agree: false, comparisons: [] }]);
  });

  test.each([
    [guest("crashes"), /On deal 4: The engine exited with status 3.*\n.*standard error:\n {2}last words/],
    [guest("mumbles"), /On deal 4 its answer to solve was malformed/],
    [guest("only-waste"), /could not be timed.\nIts hello does not list the rule set strict/],
    [["no-such-engine"], /no-such-engine was not found/],
  ])("fails the run when it goes wrong: %#", async (command, complaint) => {
    expect(await race("--workload solve", ...command)).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(complaint),
    });
  });

  test("ends with the run that is interrupted", async () => {
    const pids = join(folder, "pids");
    const { child, done } = startCli(argsOf("--workload solve", guest("hangs", pids)));
    await until(() => existsSync(pids) && readFileSync(pids, "utf8") !== "");
    child.kill("SIGINT");
    await done;
    await expectEnded(readFileSync(pids, "utf8"));
  });
});

test("several engines get one table, in which a wrong one has no speed and costs the others nothing", async () => {
  const { status, stdout, stderr } = await race("--workload deal,solve", ...guest("honest"), ":::", ...guest("lies"));
  const table = stdout.slice(stdout.indexOf("Conformance, and"));
  expect(table).toMatch(/wasm +reference +honest +lies\nConformance +not run +not run +PASS +FAIL\n/);
  expect(table).toMatch(/^Dealing( +[\d,.]+){3} +-\nSolver, strict rules, 15 piles( +[\d,.]+){3} +-$/m);
  expect([status, stderr]).toEqual([1, expect.stringMatching(/^lies went wrong.\nThe answers differ on deal 4 /)]);
});

describe("--against", () => {
  test("races one engine with the same one of another build", async () => {
    const flags = ["--workload", "solve,expert", "--rules", "hand", "--deals", "2", "--seconds", "0.1"];
    const { stdout } = await runCli(["bench", ...flags, "--format", "json", "--against", join(CLI, "../..")]);
    expect(rowsOf(JSON.parse(stdout))).toEqual(["solve: wasm wasm (other build)", "expert: wasm wasm (other build)"]);
  });

  test("refuses a folder that holds no build", async () => {
    expect(await runCli(["bench", "--against", folder])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("it has no dist/wasm.js"),
    });
  });
});

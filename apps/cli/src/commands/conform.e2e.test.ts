import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { referenceEngine } from "corner-suite";
import { formatReport, runConformance } from "corner-suite/conformance";
import { describe, expect, it, vi } from "vitest";
import { runCli, startCli } from "#test/cli";
import { describeWith } from "#test/programs";
import { scratchFolder } from "#test/scratch";
import { outputOf } from "#test/shell";
import { unruly } from "../../../../packages/conformance/test/unruly.ts";
import { expectEnded } from "../../../../packages/protocol/test/processes.ts";
import { runInProcess } from "../../test/run-in-process.ts";

const ROOT = new URL("../../../../", import.meta.url);
const folder = scratchFolder();
const conform = (...args) => runCli(["conform", "--timeout", "60", ...args], { cwd: folder });

describe("corner-suite conform", () => {
  it("tests both built-in engines, their players and a round of fuzzing", async () => {
    const { status, stdout } = await conform("--rules", "strict,strict-hand", "--fuzz", "4", "--seed", "9");
    expect(stdout).toMatch(/^reference\n.*^wasm\n.*fuzz +4 passed\n +players +18 passed.*seed 9.*^PASS/ms);
    expect(status).toBe(0);
  });

  it("exits with 1 for a failure, in any format", async () => {
    const { status, stdout } = await conform("--rule", "score", "--format", "junit", "--", ...unruly("errors"));
    expect(stdout).toContain("<failure message=");
    expect(status).toBe(1);
  });

  it("keeps a project's own vectors and known failures in files", async () => {
    const engine = ["--no-suite", "--vectors", "own", "--", ...unruly("errors")];
    const request = { op: "play", rules: "hand", piles: 1, cards: referenceEngine.deal(1), moves: [] };
    mkdirSync(join(folder, "own"));
    writeFileSync(
      join(folder, "own/found.jsonl"),
      `\ufeff${JSON.stringify({ name: "mine", request, expect: { score: 0 } })}`,
      "utf16le",
    );
    const { status, stdout } = await conform("--format", "names", ...engine);
    expect([status, stdout]).toEqual([1, "mine\n"]);
    writeFileSync(join(folder, "known.txt"), stdout);
    expect(await conform("--known-failures", "known.txt", ...engine)).toMatchObject({ status: 0 });
    expect(
      await conform("--known-failures", "known.txt", "--no-suite", "--vectors", "own", "--engine", "wasm"),
    ).toMatchObject({
      status: 1,
      stdout: expect.stringContaining("passes now"),
    });
  });

  it.each([
    [["--vectors", "nowhere.json"], "Cannot read nowhere.json"],
    [["--known-failures", "."], "it is a folder"],
    [["--rule", "BILD"], "Choose SETUP, BUILD"],
    [["--rules", "wast"], "Choose standard"],
    [["--fuzz", "many"], "games to fuzz"],
    [["--timeout", "5s"], "number of seconds"],
    [["--engine", "wasm", "--", "node"], "not both"],
  ])("exits with 2 for %j", async (args, message) => {
    expect(await runInProcess(["conform", ...args])).toMatchObject({
      status: 2,
      stdout: "",
      stderr: expect.stringContaining(message),
    });
  });

  it.each(["SIGINT", "SIGTERM"])("takes the engine with it on %s", async (signal) => {
    const pidFile = join(folder, signal);
    const { child, done } = startCli(["conform", "--timeout", "100", "--", ...unruly("hangs"), pidFile]);
    await vi.waitFor(() => expect(readFileSync(pidFile, "utf8")).toContain("\n"), { timeout: 60_000 });
    child.kill(signal);
    await done;
    await expectEnded(readFileSync(pidFile, "utf8"));
  });
});

describe("the built package", () => {
  it("runs the suite from corner-suite/conformance", async () => {
    expect(formatReport(await runConformance(referenceEngine, { cites: ["WASTE"], ops: ["play"] }))).toMatch(/^PASS/m);
  });

  it.each(["schema", "solver", "optional/positions"])("exports vectors/%s.json", (name) => {
    const shipped = createRequire(new URL("package.json", ROOT))(`corner-suite/vectors/${name}.json`);
    expect(shipped).toEqual(
      JSON.parse(readFileSync(new URL(`packages/conformance/vectors/${name}.json`, ROOT), "utf8")),
    );
  });
});

describeWith("python", "the example in Python", (python) => {
  it.each([
    ["engine", "positions", [{ reason: "hello does not list the op choose" }]],
    ["player", "turn", []],
  ])("of an %s passes from where the package ships it", async (name, ability, skips) => {
    const command = [python, fileURLToPath(new URL(`dist/examples/${name}.py`, ROOT))];
    const report = await runConformance({ command }, { fuzz: 8, timeoutSeconds: 60 });
    expect(JSON.parse(formatReport(report, "json"))).toMatchObject({ failures: [], skips });
    expect(report.checks).toContainEqual(expect.objectContaining({ group: ability, outcome: "passed" }));
  });

  it("fails as the starting page shows, with the change that it makes", async () => {
    const page = readFileSync(new URL("docs/start/check-an-engine.md", ROOT), "utf8");
    const [, right, wrong, shown] = /change `(.*?)` to `(.*?)`.*?```\n(.*?)```/s.exec(page);
    const example = readFileSync(new URL("dist/examples/engine.py", ROOT), "utf8");
    writeFileSync(join(folder, "my_engine.py"), example.replace(right, wrong));
    const { stdout } = await conform("--rules", "waste", "--op", "play", "--", python, "my_engine.py");
    expect(stdout.slice(0, shown.length)).toBe(shown);
  });
});

describeWith("actionlint", "the workflow in the docs", (actionlint) => {
  const [, workflow] = /^```yaml\n(.*?)^```/ms.exec(
    readFileSync(new URL("docs/reference/conformance.md", ROOT), "utf8"),
  );

  it("is accepted by actionlint", async () => {
    writeFileSync(join(folder, "workflow.yml"), workflow);
    expect(await outputOf(actionlint, ["workflow.yml"], { cwd: folder })).toBe("");
  });

  it("uses flags that the command has", async () => {
    const { stdout } = await conform("--help");
    const used = workflow.slice(workflow.indexOf("corner-suite conform")).match(/--[a-z][\w-]+/g);
    expect(stdout.match(/--[\w-]+/g)).toEqual(expect.arrayContaining(used));
  });
});

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { formatReport, runConformance } from "corner-suite/conformance";
import { createWasmEngine } from "corner-suite/wasm";
import { beforeAll, beforeEach, expect, it } from "vitest";
import { samplesIn } from "#test/markdown";
import { describeWith } from "#test/programs";
import { scratchFolder } from "#test/scratch";
import { outputOf } from "#test/shell";
import { readManifest, root } from "../../../scripts/bundle/workspaces.mjs";
import { installTools, installWheel, python, pythonCommand } from "./environment.ts";

const here = join(root, "packages/python/test");
const scratch = scratchFolder();
const read = (path) => readFileSync(join(root, path), "utf8");
const linesOf = (text) => text.trim().split(/\r?\n/);

async function simulate(flags, ...program) {
  const args = [join(root, "dist/cli.js"), ...`simulate --workers 1 --format json ${flags}`.split(" "), ...program];
  return linesOf(await outputOf(process.execPath, args, { cwd: scratch })).map((line) => JSON.parse(line));
}

describeWith("python", "the Python package, with ruff and mypy", (basePython) => {
  let wheel = "";
  let hasTools = true;

  beforeAll(async () => {
    // A Python may be too old, or have no venv or no way to its packages. Only CI has to provide all that.
    await installTools(basePython).catch((error) => {
      if (process.env.CI) throw error;
      hasTools = false;
      process.stderr.write(`Skipped: the Python package, ruff and mypy need Python 3.10 with pip. ${error.message}\n`);
    });
    if (hasTools) wheel = await installWheel(join(scratch, "wheels"));
  }, 600_000);
  beforeEach(({ skip }) => skip(!hasTools));

  it("is one wheel for any machine, of this release, and leaves its folder clean", () => {
    expect(wheel).toBe(`corner_suite-${readManifest(root).version}-py3-none-any.whl`);
    expect(readdirSync(join(root, "dist/python")).sort()).toEqual(["LICENSE", "pyproject.toml", "src"]);
  });

  it("passes its own tests", async () => {
    expect(await python(["-m", "pytest", "--quiet", "-p", "no:cacheprovider", here], scratch)).toMatch(/\d+ passed/);
  });

  it("passes the conformance suite", async () => {
    const command = pythonCommand(join(here, "adapter.py"));
    const report = await runConformance({ command }, { fuzz: 2, timeoutSeconds: 60 });
    expect(report, formatReport(report)).toMatchObject({ ok: true, skipped: 0 });
  });

  it("serves a policy that passes as a player", async () => {
    writeFileSync(
      join(scratch, "first.py"),
      "import corner_suite\ncorner_suite.serve(lambda _, masks: masks.argmax(1))",
    );
    const report = await runConformance({ command: pythonCommand(join(scratch, "first.py")) }, { timeoutSeconds: 60 });
    expect(report, formatReport(report)).toMatchObject({ ok: true });
  });

  it("gives the batches of the JavaScript library, and the rates of simulate", async () => {
    const engine = await createWasmEngine();
    const batches = ["solver", "random", "greedy", "expert"].flatMap((player) =>
      ["standard", "strict-hand"].map((rules) => ({ player, rules, piles: 8, seed: 2 ** 40, budget: 500 })),
    );
    const code = `import corner_suite, json
results = [vars(corner_suite.run_batch(2**50, 100, **batch)) for batch in ${JSON.stringify(batches)}]
undecided = corner_suite.run_batch(1, 100, rules="hand", piles=6, budget=500)
print(json.dumps([results, undecided.rate, undecided.interval], default=lambda array: array.tolist()))`;
    const [results, rate, interval] = JSON.parse(await python(["-c", code], scratch));
    for (const [index, batch] of batches.entries()) {
      const { outcomes, scores, states, pilesNeeded } = engine.runBatch({
        ...batch,
        deals: { from: 2 ** 50, count: 100 },
      });
      const expected = { outcomes: [...outcomes], scores: [...scores], states: [...states] };
      expect(results[index]).toMatchObject({ ...expected, piles_needed: [...pilesNeeded] });
    }
    const [run] = await simulate("--deals 100 --rules hand --piles 6 --budget 500");
    expect(Math.min(run.won, run.unknown)).toBeGreaterThan(0);
    expect(run).toMatchObject({ rate, interval: interval.map((end) => expect.closeTo(end, 8)) });
  });

  it("runs a program of release 1.1.0 unchanged", async () => {
    const frozen = "test/fixtures/release-1.1.0";
    expect(linesOf(await python([`${frozen}/program.py`]))).toEqual(linesOf(read(`${frozen}/python-output.txt`)));
  });

  it("prints what the samples in the docs promise", async () => {
    const pages = ["start/simulate", "reference/python", "recipes/python"].map((page) => read(`docs/${page}.md`));
    const samples = pages.flatMap((page) => samplesIn(page, "python"));
    expect(samples).toHaveLength(pages.join("").match(/^```python\n(?!# )/gm).length);
    const each = "import sys\nfor sample in sys.argv[1:]: exec(sample, {})";
    const printed = await python(["-c", each, ...samples.map(({ code }) => code)], scratch);
    expect(linesOf(printed)).toEqual(samples.flatMap(({ promised }) => promised));
  });

  it("learns by its recipe a policy that outscores greedy in simulate", async () => {
    for (const [, code, name] of read("docs/recipes/python.md").matchAll(/^```python\n(# (\S+)\n.*?)^```/gms))
      writeFileSync(join(scratch, name), code);
    await python(["train.py"], scratch);
    const [greedy, expert, learner] = await simulate(
      "--deals 120 --player greedy,expert --",
      ...pythonCommand("player.py"),
    );
    expect(learner.meanScore).toBeGreaterThan(greedy.meanScore);
    expect(learner.comparisons.map(({ against }) => against)).toEqual([greedy.player, expert.player]);
  });

  it("lints and type-checks all Python in the repository", async () => {
    expect(await python(["-m", "ruff", "check"])).toContain("All checks passed");
    expect(await python(["-m", "ruff", "format", "--check"])).toContain("already formatted");
    expect(await python(["-m", "mypy"])).toContain("Success");
  });
});

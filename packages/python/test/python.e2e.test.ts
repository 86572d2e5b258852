import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { formatReport, runConformance } from "corner-suite/conformance";
import { createWasmEngine } from "corner-suite/wasm";
import { beforeAll, beforeEach, expect, it } from "vitest";
import { samplesIn } from "#test/markdown";
import { describeWith } from "#test/programs";
import { scratchFolder } from "#test/scratch";
import { readManifest, root } from "../../../scripts/bundle/workspaces.mjs";
import { installTools, installWheel, python, pythonCommand } from "./environment.ts";

const here = join(root, "packages/python/test");
const scratch = scratchFolder();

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
    const report = await runConformance({ command }, { fuzz: 5, timeoutSeconds: 60 });
    expect(report, formatReport(report)).toMatchObject({ ok: true, skipped: 0 });
  });

  it("gives the batches of the JavaScript library", async () => {
    const engine = await createWasmEngine();
    const batches = ["solver", "random", "greedy", "expert"].flatMap((player) =>
      ["standard", "strict-hand"].map((rules) => ({ player, rules, piles: 8, seed: 2 ** 40, budget: 500 })),
    );
    const code = `import corner_suite, json
results = [vars(corner_suite.run_batch(2**50, 100, **batch)) for batch in ${JSON.stringify(batches)}]
print(json.dumps(results, default=lambda array: array.tolist()))`;
    const expected = batches.map((batch) => {
      const { outcomes, scores, states, pilesNeeded } = engine.runBatch({
        ...batch,
        deals: { from: 2 ** 50, count: 100 },
      });
      return { outcomes: [...outcomes], scores: [...scores], states: [...states], piles_needed: [...pilesNeeded] };
    });
    expect(JSON.parse(await python(["-c", code], scratch))).toEqual(expected);
  });

  const page = readFileSync(join(root, "docs/reference/python.md"), "utf8");
  const samples = samplesIn(page, "python");

  it("has a page on which every sample says what it prints", () => {
    expect(samples).toHaveLength(page.match(/^```python/gm).length);
  });

  it.each(samples)("has a sample that prints $promised", async ({ code, promised }) => {
    expect((await python(["-c", code], scratch)).split(/\r?\n/)).toEqual(expect.arrayContaining(promised));
  });

  it("lints and type-checks all Python in the repository", async () => {
    expect(await python(["-m", "ruff", "check"])).toContain("All checks passed");
    expect(await python(["-m", "ruff", "format", "--check"])).toContain("already formatted");
    expect(await python(["-m", "mypy"])).toContain("Success");
  });
});

import {
  appendFileSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { simulate } from "corner-suite/simulation";
import { describe, expect, it } from "vitest";
import { runCli } from "#test/cli";
import { scratchFolder } from "#test/scratch";
import { failureOf, startCommand, until } from "../../test/support.ts";

const root = scratchFolder();
const fresh = (name) => join(mkdtempSync(join(root, "run-")), name);
const text = (path) => readFileSync(path, "utf8");

/** Runs until its first chunk is merged, then does something and stops. */
function meddle(options, act) {
  const controller = new AbortController();
  const onProgress = () => {
    act();
    controller.abort();
  };
  return simulate({ ...options, workers: 1, signal: controller.signal, onProgress });
}

function replace(path) {
  writeFileSync(`${path}.new`, "mine");
  renameSync(`${path}.new`, path);
}

describe("a run's output", () => {
  it("is refused to a second run, in any role and under any name, and a replaced report is left alone", async () => {
    const [out, checkpoint, report, link] = ["a.csv", "a.json", "a.html", "link"].map(fresh);
    symlinkSync(out, link);
    const files = ["--out", out, "--checkpoint", checkpoint, "--report", report];
    const first = startCommand(["simulate", "--deals", "1e12", "--workers", "1", ...files]);
    await until(() => existsSync(checkpoint));
    first.child.kill("SIGSTOP");
    const clashes = [{ out }, { out: link }, { out: report }, { out: checkpoint }, { checkpoint }];
    for (const clash of clashes) {
      expect(await failureOf(simulate({ deals: 1, ...clash }))).toMatchObject({
        code: clash.out ? "output-in-use" : "checkpoint-in-use",
        message: expect.stringContaining(`in use by another run (process ${first.child.pid})`),
      });
    }
    expect((await runCli(["simulate", "--deals", "1", "--report", report])).status).toBe(2);
    replace(report);
    first.child.kill("SIGCONT");
    expect(await first.kill("SIGINT")).toMatchObject({
      status: 1,
      stdout: expect.stringContaining("Partial result"),
      stderr: expect.stringContaining("a.html was replaced"),
    });
    expect(text(report)).toBe("mine");
  });

  it.each([
    ["out", "removed", rmSync],
    ["out", "replaced", replace],
    ["out", "changed", (path) => writeFileSync(path, "")],
    ["out", "changed", (path) => appendFileSync(path, "7,won,,0\n")],
    ["checkpoint", "replaced", replace],
  ])("(%s) that is %s fails the run", async (option, words, act) => {
    const path = fresh("file");
    const error = await failureOf(meddle({ [option]: path }, () => act(path)));
    expect(error).toMatchObject({
      name: "CornerSuiteError",
      code: "output-lost",
      message: expect.stringContaining(words),
    });
    if (act === replace) expect(text(path)).toBe("mine");
    expect(readdirSync(join(path, "..")).filter((name) => name !== "file")).toEqual([]);
  });

  it("(checkpoint) that is removed is written again, with a note", async () => {
    const [checkpoint, notices] = [fresh("run.json"), []];
    const { deals } = await meddle({ checkpoint, onNotice: (notice) => notices.push(notice) }, () =>
      rmSync(checkpoint),
    );
    expect(JSON.parse(text(checkpoint)).checkpoint.totals.deals).toBe(deals);
    expect(notices).toEqual([expect.stringContaining("was removed")]);
  });

  it("whose name promises another format is written as ever, with a note", async () => {
    const notices = [];
    const names = ["x.jsonl", "x.CSV", "x.txt", "x".repeat(235)].map(fresh);
    for (const out of names) await simulate({ deals: 1, out, onNotice: (notice) => notices.push(notice) });
    for (const out of names) expect(text(out)).toMatch(/^deal,result,score,states\n1,/);
    expect(notices).toEqual([expect.stringContaining("x.jsonl is written as CSV")]);
  });
});

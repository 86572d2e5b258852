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
import { describe, expect, it, vi } from "vitest";
import { scratchFolder } from "#test/scratch";
import { runSimulation, simulate } from "../../test/one-thread.ts";
import { failureOf, until } from "../../test/support.ts";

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
    const [stop, onResults] = [new AbortController(), vi.fn()];
    const options = { player: () => new Promise(() => {}), playerTimeout: 600, out, checkpoint, signal: stop.signal };
    const first = failureOf(runSimulation(options, { report, onResults }));
    await until(() => existsSync(checkpoint));
    const clashes = [{ out }, { out: link }, { out: report }, { out: checkpoint }, { checkpoint }, { report }];
    const errors = await Promise.all(clashes.map((clash) => failureOf(runSimulation({ deals: 1, ...clash }, clash))));
    replace(report);
    stop.abort();
    expect(errors).toMatchObject(
      clashes.map((clash) => ({
        code: clash.checkpoint ? "checkpoint-in-use" : "output-in-use",
        message: expect.stringContaining(`in use by another run (process ${process.pid})`),
      })),
    );
    expect((await first).message).toContain("a.html was replaced");
    expect(onResults).toHaveBeenCalledWith([expect.objectContaining({ partial: true })]);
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

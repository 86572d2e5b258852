import { appendFileSync, copyFileSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { damagedTexts, outcomeOf, pump, pumps } from "#test/fuzz";
import { scratchFolder } from "#test/scratch";
import { simulate } from "../../test/one-thread.ts";
import { filesIn, text } from "../../test/samples.ts";
import { failureOf, stopEarly, timeless } from "../../test/support.ts";
import { digestOf } from "../digest.ts";
import { parseRunSpec } from "../planning/run-spec.ts";
import { resultsOf } from "../reporting/results.ts";
import { resultsAsText } from "../reporting/text.ts";
import { checkSameRun } from "../running/resume.ts";
import { parseCheckpoint, stringifyCheckpoint } from "./checkpoint.ts";

const root = scratchFolder();
const RUN = { deals: 3000, piles: 10, player: "greedy", workers: 1 };

/** The files of RUN as the first release left them when it was stopped. They never change. */
function stoppedRun() {
  const folder = mkdtempSync(join(root, "run-"));
  const options = { ...RUN, checkpoint: join(folder, "run.json"), out: join(folder, "run.csv") };
  copyFileSync(new URL("../../test/fixtures/checkpoint-1.json", import.meta.url), options.checkpoint);
  copyFileSync(new URL("../../test/fixtures/checkpoint-1.csv", import.meta.url), options.out);
  return { folder, options };
}

function rewrite(path, change) {
  writeFileSync(path, stringifyCheckpoint({ ...parseCheckpoint(text(path), path), ...change }));
}

describe("a checkpoint", () => {
  it("of format 1 goes on to the unbroken result, and drops the rows that were written after it", async () => {
    const { folder, options } = stoppedRun();
    appendFileSync(options.out, "9999,won,52,\n10000,lo");
    const notices = [];
    const resumed = await simulate({ ...options, workers: 2, onNotice: (notice) => notices.push(notice) });
    const out = join(root, "unbroken.csv");
    expect(timeless(resumed)).toEqual(timeless(await simulate({ ...RUN, out })));
    expect(text(options.out)).toBe(text(out));
    expect(notices).toEqual([expect.stringMatching(/^Going on after the \d+ deals/)]);
    const files = filesIn(folder);
    expect(readdirSync(folder)).toEqual(["run.csv", "run.json"]);
    expect(await simulate(options)).toEqual(resumed);
    expect(filesIn(folder)).toEqual(files);
  });

  it("of format 2 goes on too, with its position and its losses", async () => {
    const checkpoint = join(root, "format-2.json");
    copyFileSync(new URL("../../test/fixtures/checkpoint-2.json", import.meta.url), checkpoint);
    const run = { position: "KH QS / 7C; drawn 6D", deals: 60, player: "greedy", losses: true, workers: 1 };
    const spec = parseRunSpec(run);
    const saved = parseCheckpoint(text(checkpoint), checkpoint);
    expect(resultsOf(spec, saved)).toMatchObject([{ deals: 1, lostBy: { "too-few-piles": 1 } }]);
    const [resumed, unbroken] = [await simulate({ ...run, checkpoint }), await simulate(run)];
    expect(resumed).toMatchObject({ lostBy: unbroken.lostBy, details: unbroken.details });
  });

  it.each([
    ["other piles", { piles: 9 }, () => {}, "other-settings", "it has --piles 10, and this run has --piles 9"],
    ["fewer deals", { deals: 2000 }, () => {}, "other-settings", "--deals 3000"],
    ["another engine", { engine: "reference" }, () => {}, "other-settings", "--engine wasm"],
    ["a list of deals", { deals: [1, 2] }, () => {}, "other-settings", "--file of 2 deals"],
    ["no CSV", { out: undefined }, () => {}, "other-settings", "rows would be lost"],
    [
      "a CSV that it never had",
      {},
      ({ checkpoint }) => rewrite(checkpoint, { rows: null }),
      "other-settings",
      "without --out",
    ],
    [
      "its CSV edited",
      {},
      ({ out }) => writeFileSync(out, text(out).replace("\n2,", "\n3,")),
      "rows-changed",
      "changed",
    ],
    [
      "its end cut off",
      {},
      ({ checkpoint }) => writeFileSync(checkpoint, text(checkpoint).slice(0, 300)),
      "bad-checkpoint",
      "damaged",
    ],
    ["nothing in it", {}, ({ checkpoint }) => writeFileSync(checkpoint, ""), "bad-checkpoint", "empty"],
    [
      "a digit changed",
      {},
      ({ checkpoint }) => writeFileSync(checkpoint, text(checkpoint).replace('"won":', '"won":1')),
      "bad-checkpoint",
      "checksum",
    ],
    [
      "other JSON in it",
      {},
      ({ checkpoint }) => writeFileSync(checkpoint, "null"),
      "bad-checkpoint",
      "not a checkpoint",
    ],
    [
      "a later format",
      {},
      ({ checkpoint }) => writeFileSync(checkpoint, text(checkpoint).replace('"version":1', '"version":99')),
      "newer-checkpoint",
      "version 99",
    ],
  ])("with %s is refused, and every file is left as it is", async (_, change, spoil, code, words) => {
    const { folder, options } = stoppedRun();
    spoil(options);
    const files = filesIn(folder);
    const error = await failureOf(simulate({ ...options, ...change }));
    expect(error).toMatchObject({ name: "InputError", code, message: expect.stringContaining(words) });
    expect(filesIn(folder)).toEqual(files);
  });

  it("of an earlier release whose player is the same goes on, whatever the budget that it does not use", async () => {
    const { options } = stoppedRun();
    rewrite(options.checkpoint, { release: "0.9.0" });
    expect(await simulate({ ...options, budget: 5 })).toMatchObject({ outdated: false, partial: false, deals: 3000 });
  });

  it("of one list of deals is refused for another", async () => {
    const options = { checkpoint: join(root, "list.json"), workers: 1 };
    await simulate({ ...options, deals: [1, 2, 3, 4], ...stopEarly() });
    expect((await failureOf(simulate({ ...options, deals: [1, 2, 3, 5] }))).code).toBe("other-settings");
  });
});

describe("the rows of a stopped run", () => {
  const unbrokenRows = async () => {
    await simulate({ ...RUN, out: join(root, "unbroken.csv") });
    return text(join(root, "unbroken.csv"));
  };

  it("are kept from another run until it is finished, or its checkpoint is deleted", async () => {
    for (const end of [simulate, ({ checkpoint }) => rmSync(checkpoint)]) {
      const { folder, options } = stoppedRun();
      await simulate({ ...options, ...stopEarly() });
      const files = filesIn(folder);
      const other = { deals: 10, workers: 1, out: options.out };
      for (const clash of [{}, { checkpoint: join(folder, "other.json") }])
        expect(await failureOf(simulate({ ...other, ...clash }))).toMatchObject({
          code: "output-in-use",
          message: expect.stringContaining("run.json"),
        });
      expect(filesIn(folder)).toEqual(files);
      await end(options);
      await simulate(other);
      expect(readdirSync(folder).filter((name) => name !== "run.json")).toEqual(["run.csv"]);
    }
  });

  it("are made again if they are gone, and the checkpoint is kept until they are back", async () => {
    const { options } = stoppedRun();
    const saved = text(options.checkpoint);
    rmSync(options.out);
    const notices = [];
    await simulate({ ...options, ...stopEarly(), onNotice: (notice) => notices.push(notice) });
    expect(notices).toEqual([expect.stringMatching(/counts 18 deals whose rows are not in .* starts again/)]);
    expect(text(options.checkpoint)).toBe(saved);
    expect(await simulate(options)).toMatchObject({ deals: 3000, partial: false });
    expect(text(options.out)).toBe(await unbrokenRows());
  });
});

describe("the reader of checkpoints", () => {
  const spec = parseRunSpec(RUN);
  const sample = text(new URL("../../test/fixtures/checkpoint-1.json", import.meta.url));
  const PIECES = ["[", "]", "{", "}", ",", ":", '"', '"checkpoint":', '{"flags":', "null", "-1", "1e999", "0.5", "\\"];
  const report = (saved) => {
    const checkpoint = parseCheckpoint(saved, "run.json");
    checkSameRun(spec, { name: "run.json", checkpoint });
    return resultsAsText(resultsOf(spec, checkpoint));
  };
  const outcome = (saved) => outcomeOf(() => expect(report(saved)).not.toMatch(/NaN|undefined|object/));
  const sealed = (checkpoint) => JSON.stringify({ ...JSON.parse(sample), checksum: digestOf(checkpoint), checkpoint });

  it("gives a result or an InputError for any damage", () => {
    fc.assert(
      fc.property(damagedTexts([sample], PIECES), (saved) => void outcome(saved)),
      { seed: 1, numRuns: 150 },
    );
  });

  it("does so too when the checksum has been made to match", () => {
    const outcomes = new Set();
    const property = fc.property(
      fc.array(fc.nat(), { minLength: 1 }),
      fc.jsonValue({ maxDepth: 2 }),
      (steps, value) => {
        const { checkpoint } = JSON.parse(sample);
        let [parent, key] = [{ checkpoint }, "checkpoint"];
        for (const step of steps) {
          const keys = parent[key] instanceof Object ? Object.keys(parent[key]) : [];
          if (keys.length > 0) [parent, key] = [parent[key], keys[step % keys.length]];
        }
        parent[key] = value;
        outcomes.add(outcome(sealed(checkpoint)));
      },
    );
    fc.assert(property, { seed: 1, numRuns: 200 });
    expect(outcomes).toEqual(new Set(["read", "refused"]));
  });

  it("refuses long and deep input in time", () => {
    const nested = sample.replace('"totals":', `"more":${"[".repeat(100_000)}${"]".repeat(100_000)},"totals":`);
    expect(() => report(nested)).toThrow("damaged");
    fc.assert(
      fc.property(pumps(PIECES), (parts) => outcome(pump(parts)) === "refused"),
      { seed: 1, numRuns: 20 },
    );
  });
});

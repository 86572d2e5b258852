import { readFileSync } from "node:fs";
import { join } from "node:path";
import { dealPosition, OUTCOMES, parsePosition, referenceEngine } from "@corner-suite/engine";
import { describe, expect, it } from "vitest";
import { scratchFolder } from "#test/scratch";
import { renderReport, simulate, sweep } from "../../test/one-thread.ts";
import { failureOf, stopEarly, timeless } from "../../test/support.ts";
import { parseRunSpec } from "./run-spec.ts";

const folder = scratchFolder();
const position = "KH QS JD / 7C 6D / - / 9S; drawn 5H";

describe("a run from a position", () => {
  it("plays its deals as an engine does, in any chunks, and cannot be taken for whole deals", async () => {
    const out = join(folder, "futures.csv");
    const result = await simulate({
      position,
      piles: 12,
      from: 7,
      deals: 60,
      player: "random",
      seed: 3,
      workers: 2,
      out,
    });
    const batch = { position: parsePosition(position, { piles: 12 }), deals: { from: 7, count: 60 } };
    const { outcomes, scores } = referenceEngine.runBatch({ ...batch, player: "random", seed: 3 });
    const rows = Array.from(scores, (score, index) => `${7 + index},${OUTCOMES[outcomes[index]]},${score},\n`);
    expect(readFileSync(out, "utf8")).toBe(`future,result,score,states\n${rows.join("")}`);
    expect(result).toMatchObject({ position, command: expect.stringContaining(`--position '${position}'`) });
    expect(await renderReport(result)).toContain("deals 7 to 66 of the position");
  });

  it("takes a view, with its rules, and resumes only with the same position", async () => {
    const view = parsePosition(position, { rules: "aside", piles: 10 });
    const options = { position: view, deals: 500, workers: 1, checkpoint: join(folder, "run.json") };
    await simulate({ ...options, ...stopEarly() });
    const others = [{ position: "KH" }, { position: undefined }];
    for (const other of others.map((change) => ({ ...options, rules: "aside", piles: 10, ...change })))
      expect((await failureOf(simulate(other))).message).toContain(`it has --position ${position}`);
    const [unbroken] = await sweep({ position, rules: "aside", piles: 10, deals: 500, workers: 1 });
    expect(timeless(await simulate(options))).toEqual(timeless(unbroken));
  });

  it.each([
    [{ position: dealPosition(parsePosition(position), 1) }, "has no stock"],
    [{ position, deals: [1, 2] }, "range of numbers"],
    [{ position, saveGames: "games.jsonl" }, "cannot be saved"],
    [{ position, piles: [3, 9] }, "There are 4 piles"],
    [{ position: 5 }, "is an object"],
  ])("refuses what it cannot play (%#)", (options, words) => {
    expect(() => parseRunSpec(options)).toThrow(words);
  });
});

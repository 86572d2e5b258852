import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { dealCards } from "@corner-suite/engine";
import { createWasmEngine } from "@corner-suite/engine-wasm";
import { describe, expect, it } from "vitest";
import { scratchFolder } from "#test/scratch";
import { simulate, sweep } from "../../test/one-thread.ts";
import { failureOf, stopEarly, timeless } from "../../test/support.ts";
import { resultsAsCsv } from "../reporting/csv.ts";
import { resultsAsText } from "../reporting/text.ts";
import { playChunk } from "../running/chunk.ts";

const engine = await createWasmEngine();
const folder = scratchFolder();
const out = join(folder, "deals.csv");

function rowsOf(text) {
  const [names, ...rows] = text
    .trim()
    .split("\n")
    .map((line) => line.match(/(?<=^|,)(".*?"|[^,]*)/g));
  return rows.map((cells) => Object.fromEntries(cells.map((cell, index) => [names[index], cell])));
}

describe("best scores", () => {
  it("are in each row, and the same for every player of a race", async () => {
    const firstLegal = (_, { legal }) => legal[0];
    const results = await sweep({ deals: 10, player: ["greedy", "solver", firstLegal], best: true, out });
    const rows = rowsOf(readFileSync(out, "utf8"));
    for (const { player, meanBestScore, reachedBest, sawStock } of results) {
      const own = rows.filter((row) => row.player === player);
      expect(own.map((row) => Number(row.best_score))).toEqual([31, 39, 21, 19, 24, 52, 23, 18, 21, 20]);
      expect(meanBestScore).toBe(26.8);
      expect(reachedBest).toBe(sawStock ? undefined : own.filter((row) => row.score === row.best_score).length);
    }
  });

  it("say how often a lone player reaches them", async () => {
    const result = await simulate({ deals: 300, player: "expert", best: true });
    expect(resultsAsText([result])).toMatch(/Mean best +24\.37 .*\nReached best +91\.67% \(275 of 300 deals\)/);
  });

  it("are left out where the budget ran out", async () => {
    const { meanBestScore, unknownBest } = await simulate({ deals: 100, budget: 20, best: true, out });
    const known = rowsOf(readFileSync(out, "utf8")).flatMap((row) => Number(row.best_score) || []);
    expect(unknownBest).toBeGreaterThan(0);
    expect([unknownBest, meanBestScore]).toEqual([100 - known.length, known.reduce((a, b) => a + b) / known.length]);
  });
});

describe("a run that is verified", () => {
  it.each([
    { deals: 40 },
    { deals: [6, dealCards(1)], best: true, player: "greedy" },
    { deals: 10, rules: "aside", piles: 11 },
    { deals: 10, rules: "strict", best: true, piles: 5, engine: "reference" },
    { deals: 10, position: "KH QS / 7C; drawn 5H", best: true },
  ])("confirms each answer of %j", async (run) => {
    const result = await simulate({ ...run, verify: true });
    expect(result).toMatchObject({ confirmed: result.deals, unchecked: 0 });
  });

  it("leaves unchecked what has no verdict or no proof, and says nothing of a fair player", async () => {
    const short = await simulate({ deals: 40, budget: 20, piles: 11, verify: true });
    expect(short.unknown).toBeGreaterThan(0);
    expect(short.unchecked).toBeGreaterThanOrEqual(short.unknown);
    const [held, fair] = await sweep({ deals: 5, rules: "strict-waste", player: ["solver", "greedy"], verify: true });
    expect(held).toMatchObject({ lost: 5, confirmed: 0, unchecked: 5 });
    expect(fair).not.toHaveProperty("confirmed");
  });

  const inBatch = (change) => ({
    runBatch(batch) {
      const result = engine.runBatch(batch);
      change(result);
      return result;
    },
  });
  const inSolution = (change) => ({ solve: (...given) => change(engine.solve(...given)) });

  it.each([
    ["a win counted as lost", 6, inBatch(({ outcomes }) => outcomes.fill(0))],
    ["a loss counted as won", 1, inBatch(({ outcomes }) => outcomes.fill(1))],
    ["a wrong best score", 3, inBatch(({ scores }) => scores[2]++)],
    ["moves that fall short", 6, inSolution((found) => ({ ...found, moves: found.moves.slice(0, -1) }))],
    ["a false proof", 1, inSolution((found) => ({ ...found, proof: { from: 31, to: 32 } }))],
  ])("fails on %s, and names deal %i", (_, deal, fault) => {
    const setting = {
      rules: "standard",
      piles: 9,
      player: "solver",
      budget: 1e6,
      seed: null,
      best: true,
      verify: true,
    };
    const chunk = { start: 0, deals: { from: 1, count: 6 }, settings: [setting], wantsRows: false };
    expect(() => playChunk(chunk, { ...engine, ...fault })).toThrow(new RegExp(`deal ${deal} .* is refuted`));
  });
});

it("both come out the same across a checkpoint, which refuses to drop either", async () => {
  const run = { deals: 30, player: ["solver", "greedy"], best: true, verify: true };
  const checkpoint = join(folder, "run.json");
  await sweep({ ...run, checkpoint, ...stopEarly() });
  for (const name of ["best", "verify"])
    expect((await failureOf(sweep({ ...run, checkpoint, [name]: false }))).message).toContain(`--${name}`);
  expect((await sweep({ ...run, checkpoint })).map(timeless)).toEqual((await sweep(run)).map(timeless));
});

it("a frozen checkpoint with both is extended", async () => {
  const run = { deals: 30, player: ["solver", "greedy"], best: true, verify: true };
  const checkpoint = join(folder, "frozen.json");
  copyFileSync(new URL("../../test/fixtures/checkpoint-2-best.json", import.meta.url), checkpoint);
  const { meanBestScore, reachedBest } = (await sweep(run))[1];
  expect((await sweep({ ...run, checkpoint }))[1]).toMatchObject({ meanBestScore, reachedBest, confirmed: 30 });
});

it.each([
  [{ best: true, rules: ["standard", "aside"] }, "not aside"],
  [{ verify: true, player: "expert" }, "Add solver"],
])("%j is refused", async (run, words) => {
  expect(await failureOf(sweep(run))).toMatchObject({ name: "InputError", message: expect.stringContaining(words) });
});

it("a summary as CSV has each figure of each setting", async () => {
  const [solver, greedy] = await sweep({ deals: 20, player: ["solver", "greedy"], losses: true, best: true });
  expect(rowsOf(resultsAsCsv([solver, greedy]))).toMatchObject([
    {
      player: "solver",
      won: `${solver.won}`,
      meanScoreIntervalLow: "",
      reachedBest: "",
      command: `"${solver.command}"`,
    },
    {
      intervalHigh: `${greedy.interval[1]}`,
      meanScoreIntervalLow: `${greedy.meanScoreInterval[0]}`,
      "lostBy.blocked": `${greedy.lostBy.blocked}`,
      reachedBest: `${greedy.reachedBest}`,
      sawStock: "false",
    },
  ]);
});

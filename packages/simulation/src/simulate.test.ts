import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { dealCards } from "@corner-suite/engine";
import { wilsonInterval } from "@corner-suite/engine/interval";
import { describe, expect, it } from "vitest";
import { scratchFolder } from "#test/scratch";
import { simulate, sweep } from "../test/one-thread.ts";
import { failureOf, stopEarly, timeless } from "../test/support.ts";

const folder = scratchFolder();

describe("simulate", () => {
  it("counts deals whose budget ran out apart from the lost ones, and widens the interval over them", async () => {
    const full = await simulate({ deals: 2000, workers: 1 });
    const short = await simulate({ deals: 2000, workers: 1, budget: 60 });
    expect(full.unknown).toBe(0);
    expect(short.unknown).toBeGreaterThan(0);
    expect(short.won + short.lost + short.unknown).toBe(2000);
    expect(short.lost).toBeLessThanOrEqual(full.lost);
    expect(short.interval).toEqual([wilsonInterval(short.won, 2000)[0], wilsonInterval(2000 - short.lost, 2000)[1]]);
    expect(short.details.undecided).toHaveLength(Math.min(100, short.unknown));
  });

  it("plays a list of numbers and cards as it does the range, on either engine", async () => {
    const list = Array.from(
      { length: 20 },
      (_, i) => [i + 1, `${i + 1}`, dealCards(i + 1), dealCards(i + 1).join(" ")][i % 4],
    );
    const range = await simulate({ deals: 20, player: "greedy", workers: 1 });
    const listed = await simulate({ deals: list, player: "greedy", workers: 1, engine: "reference" });
    expect(listed).toMatchObject({ from: null, command: null, engine: "reference", meanScore: range.meanScore });
    expect(listed.details.scores).toEqual(range.details.scores);
  });

  it("counts a deal of a list once, however often and in whatever form it is repeated", async () => {
    const [out, notices] = [join(folder, "repeats.csv"), []];
    const deals = [6, 7, "6", dealCards(7), dealCards(8), 8, dealCards(8).join(" "), 7];
    const { won, interval } = await simulate({ deals, out, onNotice: (notice) => notices.push(notice) });
    expect({ won, interval }).toEqual({ won: 1, interval: wilsonInterval(1, 3) });
    expect(readFileSync(out, "utf8").match(/^[^,]+/gm)).toEqual(["deal", "6", "7", dealCards(8).join(" ")]);
    expect(notices).toEqual([expect.stringContaining("5 repeats")]);
  });

  it("reports progress, and on an abort gives the result of the first deals", async () => {
    const controller = new AbortController();
    const seen = [];
    const onProgress = (progress) => {
      seen.push(progress);
      if (progress.secondsLeft !== null) controller.abort();
    };
    const partial = await simulate({ deals: 1e12, workers: 1, signal: controller.signal, onProgress });
    expect(partial).toMatchObject({ partial: true, plannedDeals: 1e12, deals: seen.at(-1).deals });
    expect(seen.at(-1).secondsLeft).toBeGreaterThan(1000);
    expect(seen.at(-1).results()).toEqual([partial]);
    expect((await simulate({ deals: partial.deals, workers: 1 })).details).toEqual(partial.details);
  });

  it("plays nothing under a signal that has already aborted", async () => {
    const result = await simulate({ signal: AbortSignal.abort(), workers: 1 });
    expect(result).toMatchObject({ deals: 0, partial: true, rate: 0, interval: [0, 1], dealsPerSecond: 0 });
  });

  it.each([
    [{ deals: 0 }, "bad-range"],
    [{ deals: 2, from: Number.MAX_SAFE_INTEGER }, "bad-range"],
    [{ deals: [] }, "bad-range"],
    [{ deals: [1, "AC AC"] }, "bad-cards"],
    [{ deals: 5, precision: 0.1 }, "bad-range"],
    [{ precision: 0 }, "bad-precision"],
    [{ piles: [8, 9] }, "bad-sweep"],
    [{ player: "gredy" }, "bad-player"],
    [{ engine: "native" }, "bad-engine"],
    [{ workers: 0 }, "bad-workers"],
    [5, "bad-options"],
    [{ rule: "hand" }, "unknown-field"],
    [{ players: ["greedy"] }, "unknown-field"],
    [{ moves: ["d"] }, "unknown-field"],
    [{ signal: new AbortController() }, "bad-options"],
    [{ onProgress: true }, "bad-options"],
    [{ losses: "no" }, "bad-options"],
    [{ out: 5 }, "bad-path"],
    [{ player: new URL("https://example.com/p.js") }, "bad-player"],
  ])("refuses %j", async (options, code) => {
    expect(await failureOf(simulate(options))).toMatchObject({ name: "InputError", code });
  });

  it("lets fields of the caller's own pass", async () => {
    const report = join(folder, "not-an-option.html");
    expect(await simulate({ deals: 1, name: "trial", speed: 3, report })).toMatchObject({ deals: 1 });
    expect(existsSync(report)).toBe(false);
  });
});

describe("a sweep", () => {
  it("compares its players deal by deal", async () => {
    const out = join(folder, "pairs.csv");
    const [random, greedy, solver] = await sweep({
      deals: 500,
      piles: 11,
      player: ["random", "greedy", "solver"],
      budget: 60,
      out,
      workers: 1,
    });
    const rows = readFileSync(out, "utf8")
      .split("\n")
      .map((row) => row.split(","));
    const resultsOf = (player) => rows.filter((row) => row[6] === player).map((row) => row[1]);
    const both = (ofSolver, ofGreedy) =>
      resultsOf("solver").filter((result, i) => result === ofSolver && resultsOf("greedy")[i] === ofGreedy).length;
    const pair = solver.comparisons[1];
    expect(random.comparisons).toEqual([]);
    expect(pair).toMatchObject({
      against: "greedy",
      onlyThisWon: both("won", "lost"),
      onlyOtherWon: 0,
      scoreDifference: null,
    });
    expect(pair.difference).toBeCloseTo(solver.rate - greedy.rate, 12);
    expect(solver.unknown).toBeGreaterThan(0);
    expect(pair.interval[0]).toBeLessThan(pair.difference);
    expect(pair.interval[1]).toBeGreaterThan((solver.won + solver.unknown - greedy.won) / 500);
    expect(greedy.comparisons[0].scoreDifference).toBeCloseTo(greedy.meanScore - random.meanScore, 9);
    expect([random, greedy, solver].map(({ sawStock }) => sawStock)).toEqual([false, false, true]);
  });
});

describe("a precision", () => {
  const halfWidth = ({ interval: [low, high] }) => (high - low) / 2;

  it("picks and names enough deals, and not many more, the same after a resume", async () => {
    const notices = [];
    const result = await simulate({ precision: 0.003, onNotice: (notice) => notices.push(notice) });
    expect(halfWidth(result)).toBeLessThanOrEqual(0.003);
    expect(halfWidth(result)).toBeGreaterThan(0.0025);
    expect(notices).toEqual([expect.stringContaining(`takes ${result.deals.toLocaleString("en-US")} deals`)]);
    const options = { precision: 0.003, checkpoint: join(folder, "precision.json"), workers: 1 };
    expect(await simulate({ ...options, ...stopEarly() })).toMatchObject({ partial: true, plannedDeals: null });
    expect(timeless(await simulate(options))).toEqual(timeless(result));
  });

  it("is met by every setting of a sweep", async () => {
    const results = await sweep({ precision: 0.02, piles: [7, 11], player: "greedy", workers: 1 });
    for (const result of results) expect(halfWidth(result)).toBeLessThanOrEqual(0.02);
  });

  it("is refused when unknown deals alone make the interval too wide", async () => {
    const error = await failureOf(simulate({ precision: 0.001, budget: 0, workers: 1 }));
    expect(error.code).toBe("precision-out-of-reach");
  });
});

import { referenceEngine } from "@corner-suite/engine";
import { createWasmEngine } from "@corner-suite/engine-wasm";
import { describe, expect, test } from "vitest";
import { hostOf, pretendClock, pretendEngine, settingsOf } from "../test/pretend.ts";
import { HARD_DEALS, WINNABLE_HARD_DEALS } from "./hard-deals.ts";
import { runBench } from "./run.ts";
import { workerCounts } from "./scaling.ts";

const near = (value, share = 0.01) =>
  expect.toSatisfy((actual) => Math.abs(actual / value - 1) <= share, `within ${share} of ${value}`);

function pair(spend, slowOutcome) {
  return [pretendEngine("fast", spend, () => 1e-5), pretendEngine("slow", spend, () => 1e-3, slowOutcome)];
}

describe("a comparison", () => {
  test.each([
    ["fine", 1e-8],
    ["coarse", 1e-3],
  ])("finds the true rates and their ratio on a %s clock", async (_, tick) => {
    const report = await runBench(settingsOf({ deals: 70 }), hostOf(pair(pretendClock(tick))));
    expect(report).toMatchObject({ agree: true, partial: false, environment: { clockSeconds: near(tick) } });
    expect(report.comparisons).toMatchObject([{ workload: "solve", from: "1", deals: 70, undecided: [] }]);
    expect(report.comparisons[0].speeds).toMatchObject([
      { name: "fast", dealsPerSecond: near(100_000, 0.02), ratio: near(100, 0.02) },
      { name: "slow", dealsPerSecond: near(1000), ratio: 1, ratioMargin: 0, passes: 4, won: 7 },
    ]);
  });

  test("is not misled by a machine that gets ever slower", async () => {
    const spend = pretendClock();
    const drifting = (name, cost) => pretendEngine(name, spend, () => cost * (1 + performance.now() / 5000));
    const report = await runBench(
      settingsOf({ deals: 1000 }),
      hostOf([drifting("fast", 1e-3), drifting("slow", 2e-3)]),
    );
    const [{ ratio, ratioMargin, margin }] = report.comparisons[0].speeds;
    expect(ratio).toEqual(near(2, 0.02));
    expect([margin > 0.5, ratioMargin < 0.05]).toEqual([true, true]);
  });

  test("gives a watcher every figure before the slow engine has played all the deals once", async () => {
    const reports = [];
    const host = { ...hostOf(pair(pretendClock())), onReport: (report) => reports.push(report) };
    const last = await runBench(
      settingsOf({ workloads: ["solve", "tail", "scaling"], deals: 10_000, seconds: 9 }),
      host,
    );
    const early = reports.findLast(({ seconds }) => seconds < 10);
    expect(early).toMatchObject({
      comparisons: [{ deals: 700 }],
      tails: [{ deals: 10_000 }],
      scalings: [{ deals: 10_000 }],
    });
    expect(last.comparisons).toMatchObject([{ deals: 10_000 }]);
  });

  test("holds another build to the same verdicts, but lets its players differ", async () => {
    const settings = settingsOf({ workloads: ["greedy"], engine: "reference", deals: 2, seconds: 0.01 });
    const runBatch = (batch) => referenceEngine.runBatch({ ...batch, piles: 1 });
    const host = { ...hostOf([referenceEngine]), otherBuild: { ...referenceEngine, name: "old", runBatch } };
    expect(await runBench(settings, host)).toMatchObject({
      agree: null,
      comparisons: [{ speeds: [{}, { name: "old" }] }],
    });
    const { disagreement } = await runBench({ ...settings, workloads: ["solve"], from: "6" }, host);
    expect(disagreement.answers).toEqual({ reference: "winnable", old: "unwinnable" });
  });

  test("leaves the warm-up off the clock, and gives Student's margin", async () => {
    const spend = pretendClock();
    const costs = [50, 1, 2, 3];
    const report = await runBench(
      settingsOf({ deals: 1 }),
      hostOf([pretendEngine("fast", spend, () => costs.shift())]),
    );
    const [{ dealsPerSecond, margin }] = report.comparisons[0].speeds;
    expect([dealsPerSecond, margin]).toEqual([near(1 / 2), near(4.303 / Math.sqrt(3) / 2)]);
    expect(report.agree).toBeNull();
  });

  test("takes a round number of deals that fits the time, and ends about then", async () => {
    const report = await runBench(settingsOf({ deals: null, seconds: 4 }), hostOf(pair(pretendClock())));
    expect(report.comparisons[0].deals).toBe(500);
    expect(report.seconds).toEqual(near(4, 0.3));
  });

  test("stops at the last deal number", async () => {
    const settings = settingsOf({ deals: null, from: String(Number.MAX_SAFE_INTEGER - 3) });
    expect((await runBench(settings, hostOf(pair(pretendClock())))).comparisons[0].deals).toBe(4);
  });

  test("reports an unknown verdict, which is no disagreement", async () => {
    const engines = pair(pretendClock(), (deal) => (deal === 20 ? 2 : Number(deal % 10 === 0)));
    expect(await runBench(settingsOf(), hostOf(engines))).toMatchObject({
      agree: true,
      comparisons: [{ undecided: ["20"], speeds: [{ unknown: 0, ratio: near(100) }, { unknown: 1 }] }],
    });
  });

  test.each([
    ["the faster gives up on every deal", 0, () => true, [0, 100], null],
    ["the slower gives up on every deal", 1, () => true, [100, 0], null],
    ["the faster gives up on one deal", 0, (deal) => deal === 7, [99, 100], true],
    ["the slower gives up on many deals", 1, (deal) => deal < 11, [100, 90], true],
  ])("gives no ratio if %s", async (_, quitter, quits, decided, agree) => {
    const spend = pretendClock();
    const { name } = pair(spend)[quitter];
    const outcomeOf = (deal) => (quits(deal) ? 2 : Number(deal % 10 === 0));
    const engines = pair(spend).with(
      quitter,
      pretendEngine(name, spend, () => [1e-5, 1e-3][quitter], outcomeOf),
    );
    const report = await runBench(settingsOf(), hostOf(engines));
    const [{ speeds }] = report.comparisons;
    expect([speeds[0].ratio, speeds.map((row) => row.decided), report.agree]).toEqual([null, decided, agree]);
  });

  test("names the deal of a disagreement, and withholds the earlier speeds too", async () => {
    const spend = pretendClock();
    const [fast, slow] = pair(spend);
    const [, liar] = pair(spend, (deal) => Number(deal % 10 === 0 || deal === 77));
    const wrong = { ...slow, runBatch: (batch) => (batch.piles === 9 ? liar : slow).runBatch(batch) };
    const settings = settingsOf({ workloads: ["solve", "tail", "scaling"], piles: [8, 9, 10] });
    expect(await runBench(settings, hostOf([fast, wrong]))).toMatchObject({
      agree: false,
      disagreement: { workload: "solve", piles: 9, deal: "77", answers: { fast: "unwinnable", slow: "winnable" } },
      comparisons: [],
      tails: [],
      scalings: [],
    });
  });

  test("holds even engines that agree to the recorded verdicts of the hard deals", async () => {
    const { disagreement } = await runBench(settingsOf({ workloads: ["hard"] }), hostOf(pair(pretendClock())));
    expect(disagreement).toMatchObject({ deal: "4692", answers: { fast: "unwinnable", "the record": "winnable" } });
  });

  test.each([
    [
      "deal",
      {
        deal: (deal) => referenceEngine.deal(deal).toSpliced(50, 2, ...referenceEngine.deal(deal).slice(50).reverse()),
      },
    ],
    ["perft", { perft: () => 7 }],
    ["greedy", { runBatch: (batch) => referenceEngine.runBatch({ ...batch, piles: 1 }) }],
  ])("catches a wrong answer in %s", async (workload, fault) => {
    const engines = [await createWasmEngine(), { ...referenceEngine, ...fault }];
    const settings = settingsOf({ workloads: [workload], engine: "wasm", from: "5", deals: 2, seconds: 0.01 });
    expect((await runBench(settings, hostOf(engines))).disagreement).toMatchObject({ workload, deal: "5" });
  });

  test("only ever moves its progress forward, and nearly to the end", async () => {
    const shares = [];
    const host = { ...hostOf(pair(pretendClock())), onProgress: ({ share }) => shares.push(share) };
    await runBench(settingsOf({ deals: 3000 }), host);
    expect(shares).toEqual(shares.toSorted((a, b) => a - b));
    expect(shares.at(-1)).toEqual(near(1, 0.05));
  });
});

describe("the tail", () => {
  const costOf = (deal) => (deal === 123 ? 5e-3 : deal % 50 === 0 ? 3e-4 : 2e-5);
  const settings = settingsOf({ workloads: ["tail"], deals: 1000 });

  test.each([
    ["fine", 1e-8, 0.01],
    ["coarse", 1e-4, 0.25],
  ])("finds the median, the 99th percentile and the worst on a %s clock", async (_, tick, share) => {
    const [tail] = (await runBench(settings, hostOf([pretendEngine("fast", pretendClock(tick), costOf)]))).tails;
    expect(tail).toMatchObject({ deals: 1000, median: near(2e-5, share), p99: near(3e-4, share), worst: near(5e-3) });
    expect(tail.slowest[0]).toMatchObject({ deal: "123", verdict: "unwinnable", states: 123 });
    expect(tail.histogram.reduce((sum, { deals }) => sum + deals, 0)).toBe(1000);
    expect(tail.histogram.at(-1)).toMatchObject({ least: near(3.98e-3), most: near(6.31e-3), deals: 1 });
  });

  test("does not blame a deal for a pause of the machine", async () => {
    const spend = pretendClock();
    const engine = pretendEngine("fast", spend, costOf);
    const paused = new Set();
    const solve = (game) => {
      const [deal] = game.cards;
      if (deal > 970 && !paused.has(deal)) spend(1);
      paused.add(deal);
      return engine.solve(game);
    };
    const [tail] = (await runBench({ ...settings, seconds: 0.1 }, hostOf([{ ...engine, solve }]))).tails;
    expect(tail.worst).toEqual(near(5e-3));
  });

  test("has all the hard deals on WebAssembly, with their recorded verdicts", async () => {
    const hard = settingsOf({ workloads: ["hard"], deals: null, engine: "wasm", seconds: 0.01 });
    const { tails, disagreement } = await runBench(hard, hostOf([await createWasmEngine()]));
    expect([disagreement, tails]).toMatchObject([null, [{ from: null, deals: 40, unknown: 0 }]]);
    expect(HARD_DEALS).toEqual(expect.arrayContaining(WINNABLE_HARD_DEALS));
  });
});

describe("scaling", () => {
  const settings = settingsOf({ workloads: ["scaling"], deals: 1100, workers: 3 });

  test("doubles the workers up to the most", () => {
    expect([1, 2, 6, 8].map(workerCounts)).toEqual([[1], [1, 2], [1, 2, 4, 6], [1, 2, 4, 8]]);
  });

  test("gives each speed-up and the win rate, and closes its pools", async () => {
    const spend = pretendClock();
    const host = hostOf(pair(spend), (workers) => pretendEngine("fast", spend, () => 1e-4 / workers));
    const [{ speeds, convergence }] = (await runBench(settings, host)).scalings;
    expect(speeds).toMatchObject([1, 2, 3].map((workers) => ({ workers, ratio: near(workers) })));
    expect(convergence[1]).toMatchObject({ deals: 12, rate: 1 / 12 });
    expect(convergence.at(-1)).toEqual({ deals: 1100, rate: 0.1, interval: [near(0.0836), near(0.1191)] });
    expect(host.close).toHaveBeenCalledTimes(3);
  });

  test("fails if more workers change the results", async () => {
    const spend = pretendClock();
    const winningFor = (workers) =>
      pretendEngine(
        "fast",
        spend,
        () => 1e-4,
        (deal) => Number(deal === workers),
      );
    const host = hostOf(pair(spend), (workers) => winningFor(workers * 100));
    await expect(runBench(settings, host)).rejects.toThrow("other results when played again on 2 workers");
  });
});

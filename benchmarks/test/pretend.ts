import { referenceEngine } from "@corner-suite/engine";
import { DEFAULT_BUDGET, emptyBatchResult } from "@corner-suite/engine/argument-checks";
import { playChunk } from "@corner-suite/simulation/chunks";
import { onTestFinished, vi } from "vitest";

export function settingsOf(changes) {
  const usual = { rules: ["standard"], piles: [9], from: "1", deals: 100, workers: 1, engine: "fast" };
  return { workloads: ["solve"], ...usual, budget: DEFAULT_BUDGET, seconds: 1, ...changes };
}

/** Replaces the clock for one test with one that moves only when it is read or told to. Times are in seconds. */
export function pretendClock(tick = 1e-8) {
  let now = 0;
  const real = performance.now;
  performance.now = () => {
    now += Math.min(tick, 1e-6);
    return Math.floor(now / tick) * tick * 1000;
  };
  onTestFinished(() => {
    performance.now = real;
  });
  return (seconds) => {
    now += seconds;
  };
}

/** A solver that takes `costOf(deal)` on a pretend clock. Every tenth deal is won, unless `outcomeOf` says otherwise. */
export function pretendEngine(name, spend, costOf, outcomeOf = (deal) => Number(deal % 10 === 0)) {
  const decide = (deal) => {
    spend(costOf(deal));
    return outcomeOf(deal);
  };
  return {
    ...referenceEngine,
    name,
    deal: (deal) => [deal],
    solve: ({ cards: [deal] }) => ({ verdict: ["unwinnable", "winnable", "unknown"][decide(deal)], states: deal }),
    runBatch: ({ deals }) => {
      const numbers = Array.isArray(deals)
        ? deals.flat()
        : Array.from({ length: deals.count }, (_, i) => deals.from + i);
      return { ...emptyBatchResult(numbers.length), outcomes: Uint8Array.from(numbers, decide) };
    },
  };
}

/** Its pools play on this thread, with the engine that `engineFor(workers)` gives. */
export function hostOf(engines, engineFor = () => engines[0]) {
  const close = vi.fn();
  return {
    machine: { runtime: "test", processor: null, cores: 1 },
    engines,
    close,
    openPool: async (_, workers) => ({
      threads: () => workers,
      run: async (chunk) => playChunk(chunk, engineFor(workers)),
      close,
    }),
  };
}

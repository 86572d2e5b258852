import { setImmediate as nextTurn } from "node:timers/promises";
import { describe, expect, it } from "vitest";
import { playInOrder } from "./schedule.ts";

/** Threads on a clock of their own. A deal takes `secondsOf(its place)`, and a chunk a little more for its messages. */
async function rehearse({ deals, threads, secondsOf }) {
  const freeAt = new Array(threads).fill(0);
  const running = [];
  const chunks = [];
  let now = 0;
  let work = 0;
  const run = (chunk) =>
    new Promise((resolve) => {
      let seconds = 0;
      for (let i = 0; i < chunk.deals.count; i++) seconds += secondsOf(chunk.start + i);
      const thread = freeAt.indexOf(Math.min(...freeAt));
      freeAt[thread] = Math.max(freeAt[thread], now) + seconds + 0.0002;
      work += seconds;
      const result = { totals: { deals: chunk.deals.count, threadSeconds: [seconds] }, start: chunk.start, seconds };
      running.push({ end: freeAt[thread], finish: () => resolve(result) });
    });
  const whole = { start: 0, deals: { from: 1, count: deals }, settings: [], wantsRows: false };
  const reading = (async () => {
    for await (const chunk of playInOrder({ chunkSeconds: 0.05, threads: () => threads, run }, whole))
      chunks.push(chunk);
  })();
  while (running.length > 0) {
    const first = running.sort((a, b) => a.end - b.end).shift();
    now = first.end;
    first.finish();
    await nextTurn();
  }
  await reading;
  return { chunks, usefulShare: work / (now * threads) };
}

describe("the schedule", () => {
  it.each([
    ["half a second of fast deals", { deals: 500_000, threads: 2, secondsOf: () => 2e-6 }],
    ["a few hundred slow deals", { deals: 300, threads: 2, secondsOf: () => 0.01 }],
    ["deals with a slow tail", { deals: 200_000, threads: 8, secondsOf: (i) => (i % 9973 === 5000 ? 0.02 : 5e-5) }],
  ])("keeps every thread at work over %s, and yields each deal once, in order", async (_, shape) => {
    const { chunks, usefulShare } = await rehearse(shape);
    expect(usefulShare).toBeGreaterThan(0.95);
    const ends = chunks.map(({ start, totals }) => start + totals.deals);
    expect([...chunks.map(({ start }) => start), shape.deals]).toEqual([0, ...ends]);
    expect(Math.max(...chunks.map(({ seconds }) => seconds))).toBeLessThan(0.25);
  });

  it("sends a bounded number of chunks past one that does not finish, and ends on an abort", async () => {
    const controller = new AbortController();
    let sent = 0;
    const run = async ({ deals }) =>
      sent++ === 0 ? new Promise(() => {}) : { totals: { deals: deals.count, threadSeconds: [0.05] } };
    const whole = { start: 0, deals: { from: 1, count: 1e12 }, settings: [], wantsRows: false };
    const first = playInOrder({ chunkSeconds: 0.05, threads: () => 2, run }, whole, controller.signal).next();
    await nextTurn();
    expect(sent).toBe(256);
    controller.abort();
    expect((await first).done).toBe(true);
  });
});

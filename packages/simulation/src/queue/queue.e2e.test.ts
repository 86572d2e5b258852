import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createWasmEngine } from "@corner-suite/engine-wasm";
import { Worker } from "bullmq";
import { dealCards } from "corner-suite";
import { runWorker } from "corner-suite/simulation";
import { expect, it, onTestFinished } from "vitest";
import { scratchFolder } from "#test/scratch";
import { simulate, sweep } from "../../test/one-thread.ts";
import { describeWithRedis } from "../../test/redis.ts";
import { failureOf, timeless, until } from "../../test/support.ts";
import { playChunk } from "../running/chunk.ts";
import { stringifyReply } from "./job.ts";
import { PREFIX, QUEUE_NAME, RELEASE, repliesKey } from "./names.ts";

const folder = scratchFolder();
const engine = await createWasmEngine();
const text = (path) => readFileSync(path, "utf8");

it("the queue's options are checked before anything connects", async () => {
  expect((await failureOf(simulate({ redis: true }))).code).toBe("bad-redis-url");
  for (const options of [undefined, null, "no URL", { worker: 2 }, { onNotice: 1 }])
    expect(await failureOf(runWorker(options))).toMatchObject({ name: "InputError" });
});

describeWithRedis("a run through the queue", (redis) => {
  function startWorker(options) {
    const controller = new AbortController();
    const notices = [];
    const done = runWorker({
      redis: redis.url,
      workers: 1,
      signal: controller.signal,
      onNotice: (notice) => notices.push(notice),
      ...options,
    });
    const stop = () => {
      controller.abort();
      return done;
    };
    onTestFinished(stop);
    return { notices, stop };
  }

  /** A worker that does with each chunk what the test says. `reply` sends the true result. */
  function startStandIn(handle) {
    const process = ({ data: job }) =>
      handle(job.chunk, (chunk = job.chunk) =>
        redis.client.rpush(repliesKey(job.submitter), stringifyReply({ ...job, chunk }, playChunk(chunk, engine))),
      );
    const worker = new Worker(QUEUE_NAME, process, { connection: redis.client, prefix: PREFIX });
    // The server is emptied under it when the test ends.
    worker.on("error", () => {});
    onTestFinished(() => worker.close());
  }

  function jobOf(count, change) {
    const settings = [{ rules: "standard", piles: 12, player: "random", budget: null, seed: 0 }];
    const chunk = { start: 0, deals: { from: 1, count }, settings, wantsRows: false };
    return { release: RELEASE, submitter: "0".repeat(24), engine: "wasm", chunk, ...change };
  }

  it("equals a local run, beside other runs and a twin on the same Redis", async () => {
    const runs = [
      { deals: 3000, player: ["solver", "greedy"], out: join(folder, "sweep.csv") },
      { deals: 3000 },
      { deals: 3000 },
      { deals: 3000, piles: 8 },
      { precision: 0.01 },
      { deals: [6, dealCards(7)], engine: "reference", player: "random", seed: 3 },
      { deals: 300, position: "KH QS / 7C; drawn 6D", losses: true },
      { deals: 30, player: ["solver", "greedy"], best: true, verify: true },
      { deals: 20, player: "greedy", losses: true, saveGames: join(folder, "games.jsonl") },
    ];
    const files = () => [runs[0].out, runs.at(-1).saveGames].map(text);
    startWorker();
    startWorker();
    const queued = await Promise.all(runs.map((run) => sweep({ ...run, redis: redis.url })));
    const written = files();
    for (const [index, run] of runs.entries())
      expect(queued[index].map(timeless)).toEqual((await sweep({ ...run, workers: 1 })).map(timeless));
    expect(written).toEqual(files());
  });

  it("ends at once with its result when it is submitted again, unless its CSV has to be written again", async () => {
    const run = { deals: 2000, redis: redis.url, out: join(folder, "again.csv") };
    const worker = startWorker();
    const first = await simulate(run);
    expect((await worker.stop()).deals).toBe(2000);
    expect(await simulate(run)).toEqual(first);
    startWorker();
    await simulate({ ...run, out: join(folder, "elsewhere.csv") });
    expect(text(join(folder, "elsewhere.csv"))).toBe(text(run.out));
  });

  it("counts a chunk once when it is delivered twice, and sends again one whose reply was lost", async () => {
    let hasLostOne = false;
    startStandIn(async (chunk, reply) => {
      if (chunk.start > 10 && !hasLostOne) hasLostOne = true;
      else await Promise.all([reply(), reply()]);
    });
    const [queued, local] = ["twice.csv", "once.csv"].map((name) => join(folder, name));
    const result = await simulate({ deals: 3000, redis: redis.url, out: queued });
    expect(timeless(result)).toEqual(timeless(await simulate({ deals: 3000, workers: 1, out: local })));
    expect(text(queued)).toBe(text(local));
    expect(hasLostOne).toBe(true);
  });

  it("ends with an error that names the range of a chunk that always fails, and tries it afresh when run again", async () => {
    const failed = [];
    startStandIn((chunk, reply) => {
      const { from, count } = chunk.deals;
      if (failed.length >= 3 || from > 1500 || from + count <= 1500) return reply();
      failed.push(`deals ${from} to ${from + count - 1}`);
      throw new Error("Out of memory.");
    });
    const run = { from: 1001, deals: 2000 };
    const error = await failureOf(simulate({ ...run, redis: redis.url }));
    expect(error).toMatchObject({
      code: "chunk-failed",
      message: `The workers could not play ${failed[0]}: Out of memory.`,
    });
    expect(failed).toHaveLength(3);
    expect(timeless(await simulate({ ...run, redis: redis.url }))).toEqual(
      timeless(await simulate({ ...run, workers: 1 })),
    );
  });

  it("does not take the result of other work", async () => {
    startStandIn((chunk, reply) => reply({ ...chunk, deals: { ...chunk.deals, from: 99 } }));
    expect((await failureOf(simulate({ redis: redis.url }))).message).toContain("the result of other work");
  });

  it("keeps a few chunks of a trillion deals in the queue, and takes them back on an abort", async () => {
    const controller = new AbortController();
    const notices = [];
    const run = simulate({
      deals: 1e12,
      redis: redis.url,
      signal: controller.signal,
      onNotice: (notice) => notices.push(notice),
    });
    await until(async () => notices.length > 0 && (await redis.queue.count()) === 2);
    expect(notices).toEqual([expect.stringContaining("Waiting for a worker")]);
    controller.abort();
    expect(await run).toMatchObject({ deals: 0, partial: true });
    await until(async () => (await redis.queue.count()) === 0);
  });

  it("keeps renewing the lock of a chunk that goes on and on", async () => {
    startWorker({ lockSeconds: 4 });
    const job = await redis.queue.add("chunk", jobOf(10_000_000));
    const lock = `${redis.queue.toKey(job.id)}:lock`;
    for (let renewals = 0; renewals < 2; renewals++) {
      // Only a renewal can bring the lock's life down from an hour.
      await until(() => redis.client.expire(lock, 3600));
      await until(async () => (await redis.client.ttl(lock)) <= 4);
    }
    expect(await redis.queue.getJob(job.id)).toMatchObject({ attemptsStarted: 1, stalledCounter: 0 });
  });

  it("plays a dead worker's chunk again, however long the locks of the living last", async () => {
    const dead = new Worker(QUEUE_NAME, null, { connection: redis.client, prefix: PREFIX, lockDuration: 1 });
    onTestFinished(() => dead.close(true));
    const job = await redis.queue.add("chunk", jobOf(1));
    await dead.getNextJob("token");
    startWorker({ lockSeconds: 600 });
    await until(() => job.isCompleted());
  });

  it("gets back at once the chunk of a worker that is stopped", async () => {
    const worker = startWorker({ lockSeconds: 600 });
    const job = await redis.queue.add("chunk", jobOf(10_000_000));
    await until(() => job.isActive());
    expect(await worker.stop()).toEqual({ chunks: 0, deals: 0 });
    await until(() => job.isWaiting());
  });

  it("has a worker refuse a job that it cannot trust, say why, and go on", async () => {
    const worker = startWorker();
    const named = jobOf(1);
    named.chunk.settings[0].player = "./my-player.js";
    await redis.queue.addBulk(
      [named, jobOf(1, { release: "0.9.0" }), jobOf(1)].map((data) => ({ name: "chunk", data })),
    );
    await until(async () => (await redis.queue.getCompletedCount()) === 1);
    expect(await redis.queue.getFailedCount()).toBe(2);
    expect(worker.notices.join("\n")).toMatch(/Refused .* is not a player.*\nRefused .* version "0.9.0"/);
  });

  it("is refused for a player of one's own", async () => {
    expect((await failureOf(simulate({ player: () => "d", redis: redis.url }))).code).toBe("own-player-is-local");
  });
});

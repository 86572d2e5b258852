import { existsSync, renameSync, writeFileSync } from "node:fs";
import { expect, it, onTestFinished } from "vitest";
import { scratchFolder } from "#test/scratch";
import { runWorker, simulate } from "../../test/one-thread.ts";
import { describeWithRedis } from "../../test/redis.ts";
import { copyOfRelease, expectUnbroken, filesIn, text } from "../../test/samples.ts";
import { failureOf, stopEarly } from "../../test/support.ts";
import { parseCheckpoint, stringifyCheckpoint } from "../storage/checkpoint.ts";

const root = scratchFolder();

describeWithRedis("a stopped run that only Redis knows", (redis) => {
  async function restore(release) {
    const at = copyOfRelease(release, root);
    await redis.client.mset(JSON.parse(text(at("redis.json"))));
    const stop = new AbortController();
    const worker = runWorker({ redis: redis.url, workers: 1, signal: stop.signal });
    onTestFinished(() => {
      stop.abort();
      return worker;
    });
    return at;
  }

  const expectReserved = async (options) =>
    expect(await failureOf(simulate({ deals: 5, ...options }))).toMatchObject({
      code: "output-in-use",
      message: expect.stringContaining(`saved in Redis at redis://127.0.0.1:${redis.port}.`),
    });

  it.each(["1.0.0", "1.1.0"])("goes on from release %s, and then leaves its rows free", async (release) => {
    const at = await restore(release);
    const notices = [];
    const run = { deals: 3000, redis: redis.url, out: at("queued-solver.csv") };
    const result = await simulate({ ...run, onNotice: (notice) => notices.push(notice) });
    expect(notices[0]).toMatch(/^Going on after the 82 deals/);
    await expectUnbroken([result], { deals: 3000 }, run.out);
    expect(await simulate(run)).toEqual(result);
    expect(await simulate({ ...run, deals: 5 })).toMatchObject({ deals: 5 });
  });

  it("and that has a checkpoint file too, leaves no unfinished sum behind", async () => {
    const at = await restore("1.0.0");
    const sums = Object.values(JSON.parse(text(at("redis.json"))));
    writeFileSync(
      at("both.json"),
      sums.find((sum) => sum.includes('"solver"')),
    );
    const run = { redis: redis.url, out: at("queued-solver.csv") };
    await expectUnbroken(
      [await simulate({ ...run, deals: 3000, checkpoint: at("both.json") })],
      { deals: 3000 },
      run.out,
    );
    expect(await simulate({ ...run, deals: 5 })).toMatchObject({ deals: 5 });
  });

  it("that an earlier player finished with no rows is played afresh", async () => {
    await restore("1.0.0");
    const run = { deals: 20, player: "greedy", redis: redis.url };
    await simulate(run);
    // Every later release has to look under this very key.
    const key = "corner-suite:run:703252a1ec8e920517af8f79:4f53cda18c2baa0c0354bb5f";
    const saved = parseCheckpoint(await redis.client.get(key), key);
    await redis.client.set(key, stringifyCheckpoint({ ...saved, revisions: ["0"] }));
    expect(await simulate(run)).toMatchObject({ outdated: false, revision: saved.revisions[0] });
  });

  it("says so when Redis has lost its sum", async () => {
    const [at, notices] = [await restore("1.1.0"), []];
    const run = { deals: 2000, redis: redis.url, out: at("q.csv") };
    await simulate({ ...run, ...stopEarly() });
    await redis.client.del(await redis.client.keys("corner-suite:run:*"));
    expect(await simulate({ ...run, onNotice: (notice) => notices.push(notice) })).toMatchObject({ deals: 2000 });
    expect(notices[0]).toContain("so they are made again");
  });

  it("whose player has changed is reported, and keeps its rows and its sum", async () => {
    const at = await restore("1.0.0");
    const [before, out] = [filesIn(at()), at("queued-expert.csv")];
    const result = await simulate({ deals: 3000, player: "expert", redis: redis.url, out });
    expect(result).toMatchObject({ outdated: true, partial: true, deals: 82, version: "1.0.0" });
    await expectReserved({ out });
    expect(filesIn(at())).toEqual(before);
    const sums = JSON.parse(before["redis.json"]);
    expect(await redis.client.mget(Object.keys(sums))).toEqual(Object.values(sums));
  });

  it.each(["1.0.0", "1.1.0"])("of release %s keeps its rows from another run on that Redis", async (release) => {
    const at = await restore(release);
    const before = filesIn(at());
    await expectReserved({ out: at("queued-solver.csv"), redis: redis.url });
    expect(filesIn(at())).toEqual(before);
  });

  it("keeps its rows from every other run, and its sum from a twin, and follows its file", async () => {
    const at = await restore("1.1.0");
    const [out, twin, moved] = ["q.csv", "twin.csv", "moved.csv"].map(at);
    const run = { deals: 2000, redis: redis.url };
    await simulate({ ...run, out, ...stopEarly() });
    const rows = text(out);
    for (const other of [{}, { redis: redis.url }, { checkpoint: at("q.json") }])
      await expectReserved({ out, ...other });
    expect(text(out)).toBe(rows);
    await simulate({ ...run, out: twin });
    renameSync(out, moved);
    const notices = [];
    const result = await simulate({ ...run, out: moved, onNotice: (notice) => notices.push(notice) });
    expect(notices[0]).toMatch(/^Going on after/);
    await expectUnbroken([result], { deals: 2000 }, moved);
    expect(existsSync(`${moved}.unfinished`)).toBe(false);
  });
});

import { existsSync, mkdtempSync, readdirSync, utimesSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, it, vi } from "vitest";
import { scratchFolder } from "#test/scratch";

// A pause takes one turn of the event loop, and a test can act in it.
const pause = vi.hoisted(() => vi.fn());
vi.mock("node:timers/promises", () => ({
  setTimeout: (_, value) => new Promise((resolve) => setImmediate(resolve, value)).finally(pause),
}));

// A copy of its own, since other tests in this process have loaded the lock with real pauses.
const { tryLock, withLock } = await import("./lock.mjs?unhurried");

const root = scratchFolder();
const freshPath = () => join(mkdtempSync(join(root, "lock-")), "file");

describe("the lock", () => {
  it("goes to exactly one of several that ask at once", async () => {
    for (let round = 0; round < 25; round++) {
      const path = freshPath();
      const locks = await Promise.all(Array.from({ length: 2 + (round % 5) }, () => tryLock(path)));
      const winners = locks.filter((lock) => "unlock" in lock);
      expect(winners).toHaveLength(1);
      await winners[0].unlock();
      expect(readdirSync(dirname(path))).toEqual([]);
    }
  });

  it("lets those that wait for it work one after another", async () => {
    const path = freshPath();
    const steps = [];
    const work = async () => {
      steps.push("in");
      expect(await tryLock(path)).toMatchObject({ holder: { pid: process.pid, isLocal: true } });
      steps.push("out");
    };
    await Promise.all([withLock(path, work), withLock(path, work), withLock(path, work)]);
    expect(steps.join(" ")).toBe("in out in out in out");
  });

  it.each(["00000000", "ffffffff"])("is machine %s's for as long as that one touches it", async (machine) => {
    const path = freshPath();
    const claim = `${path}.lock-${machine}-1-1-abcdef`;
    writeFileSync(claim, "");
    let time = 0;
    pause.mockImplementation(() => utimesSync(claim, ++time, time));
    expect(await tryLock(path)).toMatchObject({ holder: { pid: 1, isLocal: false } });
    pause.mockReset();
    await (await tryLock(path)).unlock();
    expect(existsSync(claim)).toBe(false);
  });
});

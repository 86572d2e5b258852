import { readFileSync } from "node:fs";
import { expect, onTestFinished, vi } from "vitest";

function isRunning(pid) {
  try {
    process.kill(pid, 0);
    // In a container there may be no one to collect an orphan that has ended.
    return process.platform !== "linux" || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
  } catch {
    return false;
  }
}

const realTimeout = setTimeout;

/** Waits for another process to make something true. Unlike `vi.waitUntil`, it does not move a fake clock. */
export async function until(isTrue) {
  while (!isTrue()) await new Promise((resolve) => realTimeout(resolve, 10));
}

/** Checks that the processes named in a line "pids 12 13" have ended. */
export async function expectEnded(text) {
  const pids = /pids (\d+) (\d+)/.exec(text).slice(1).map(Number);
  await vi.waitFor(() => expect(pids.filter(isRunning)).toEqual([]), { timeout: 20_000 });
}

/** Stops the clock of time-outs for one test. It gives a function that lets some seconds pass. */
export function stopClock() {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => vi.useRealTimers());
  return (seconds) => vi.advanceTimersByTimeAsync(seconds * 1000);
}

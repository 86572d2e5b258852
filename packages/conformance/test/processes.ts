import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, vi } from "vitest";

export function unruly(habit) {
  return [process.execPath, fileURLToPath(new URL("unruly-engine.mjs", import.meta.url)), habit];
}

function isRunning(pid) {
  try {
    process.kill(pid, 0);
    // In a container there may be no one to collect an orphan that has ended.
    return process.platform !== "linux" || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
  } catch {
    return false;
  }
}

/** Checks that the processes named in a line "pids 12 13" have ended. */
export async function expectEnded(text) {
  const pids = /pids (\d+) (\d+)/.exec(text).slice(1).map(Number);
  await vi.waitFor(() => expect(pids.filter(isRunning)).toEqual([]), { timeout: 20_000 });
}

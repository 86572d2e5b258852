import type { DealRange } from "@corner-suite/engine";
import { LOST, WON } from "@corner-suite/simulation/chunks";
import type { Attempt, Contestant } from "../contestant.ts";
import type { Terms } from "../workloads.ts";
import { programError, runProgram } from "./program.ts";

/** Long enough for the cold caches of a new process not to count. */
const SLICE_SECONDS = 5;

/** A program that takes FIRST COUNT PILES, lists the winnable deals, and sums up in JSON on standard error. */
export function baselineContestant(path: string, { piles }: Terms): Contestant {
  return {
    name: "baseline",
    sliceSeconds: SLICE_SECONDS,
    async play(deals): Promise<Attempt> {
      const range = deals as DealRange;
      const { stdout, stderr, seconds } = await runProgram(path, [range.from, range.count, piles].map(String));
      // Its own clock leaves out its start, but shows nothing for a handful of deals.
      return { seconds: reportedSeconds(path, stderr) || seconds, answers: outcomesOf(path, stdout, range) };
    },
  };
}

function reportedSeconds(path: string, stderr: string): number {
  try {
    const { seconds } = JSON.parse(stderr.trim().split("\n").at(-1) ?? "");
    if (Number.isFinite(seconds) && seconds >= 0) return seconds;
  } catch {
    // Refused below, like a summary without a time.
  }
  throw programError(path, 'did not end its standard error with a JSON line that has "seconds"', stderr);
}

function outcomesOf(path: string, stdout: string, { from, count }: DealRange): Uint8Array {
  const outcomes = new Uint8Array(count).fill(LOST);
  for (const word of stdout.split(/\s+/).filter(Boolean)) {
    const index = Number(word) - from;
    if (!/^\d+$/.test(word) || index < 0 || index >= count)
      throw programError(path, `was to list the winnable deals from ${from} to ${from + (count - 1)}`, word);
    outcomes[index] = WON;
  }
  return outcomes;
}

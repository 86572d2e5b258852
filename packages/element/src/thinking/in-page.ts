import { referenceEngine } from "@corner-suite/engine";
import { type Job, type Mind, type Reply, runJob } from "./jobs.ts";

const SMALL_MIND: Mind = {
  engine: referenceEngine,
  name: "reference",
  budget: 10_000,
  layouts: 1500,
  precision: 0.5,
  dealRounds: 60,
};

/** For pages that allow no worker: thinks in small pieces, so that the page stays alive. */
export function thinkInPage(job: Job, isWanted: () => boolean, take?: (soFar: Reply) => void): Promise<Reply> {
  return runJob(job, SMALL_MIND, async (soFar) => {
    if (soFar) take?.(soFar);
    await new Promise((resolve) => setTimeout(resolve));
    if (!isWanted()) throw new Error("The job was cancelled.");
  });
}

import { referenceEngine } from "@corner-suite/engine";
import { createWasmEngine } from "@corner-suite/engine-wasm";
import { type Job, type Mind, runJob } from "./jobs.ts";

const LIMITS = { layouts: undefined, dealRounds: 1 };

/** Makes this worker answer each job that it is sent. */
export function answerMessages(): void {
  // The budgets keep an answer to seconds, and its memory to what a phone allows a page.
  const mind: Promise<Mind> = createWasmEngine().then(
    (engine) => ({ ...LIMITS, engine, name: "wasm", budget: 1_500_000, precision: undefined }),
    () => ({ ...LIMITS, engine: referenceEngine, name: "reference", budget: 300_000, precision: 0.2 }),
  );
  addEventListener("message", async ({ data }: MessageEvent<Job>) => {
    postMessage(await runJob(data, await mind, async (soFar) => soFar && postMessage(soFar)));
  });
}

import type { WorkerOptions, WorkerSummary } from "./options.ts";

/** Plays the chunks of distributed runs until its signal aborts. It fails only if Redis cannot be reached at the start. */
export async function runWorker(options: WorkerOptions): Promise<WorkerSummary> {
  const { serveQueue } = await import("./queue/worker.ts");
  return serveQueue(options);
}

import { InputError } from "@corner-suite/engine";
import type { SimulateOptions, SweepOptions, WorkerOptions, WorkerSummary } from "./options.ts";
import { checkRunOptions, checkWorkerOptions } from "./planning/option-checks.ts";
import { parseResults } from "./reporting/parse-results.ts";
import type { SimulationResult } from "./result.ts";
import { runSimulation } from "./running/run.ts";

/** Plays many deals under one setting, on every core or through a queue. */
export async function simulate(options: SimulateOptions = {}): Promise<SimulationResult> {
  const list = (["rules", "piles", "player"] as const).find((name) => Array.isArray(options?.[name]));
  if (list !== undefined)
    throw new InputError("bad-sweep", `simulate takes one value for "${list}". For a list, call sweep.`);
  const [result] = await sweep(options);
  return result;
}

/** Plays the same deals under several settings. The results are in order of rules, then piles, then player. */
export async function sweep(options: SweepOptions = {}): Promise<SimulationResult[]> {
  return runSimulation(checkRunOptions(options));
}

/** The result of `simulate`, or the results of `sweep`, as one HTML page that needs no network and runs no script. */
export async function renderReport(results: SimulationResult | readonly SimulationResult[]): Promise<string> {
  const { pageOf } = await import("./reporting/page.ts");
  return pageOf(parseResults(results));
}

/** Plays the chunks of distributed runs until its signal aborts. It fails only if Redis cannot be reached at the start. */
export async function runWorker(options: WorkerOptions): Promise<WorkerSummary> {
  const { serveQueue } = await import("./queue/worker.ts");
  return serveQueue(checkWorkerOptions(options));
}

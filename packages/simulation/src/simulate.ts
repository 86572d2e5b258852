import { InputError } from "@corner-suite/engine";
import {
  type SimulateOptions,
  SWEPT_OPTIONS,
  type SweepOptions,
  type WorkerOptions,
  type WorkerSummary,
} from "./options.ts";
import { parseResults, type SimulationResult } from "./result.ts";
import { runSimulation } from "./running/run.ts";

/** Plays many deals under one setting, on every core or through a queue. */
export async function simulate(options: SimulateOptions = {}): Promise<SimulationResult> {
  const list = Object.keys(SWEPT_OPTIONS).find((name) => Array.isArray(options?.[name as keyof SimulateOptions]));
  if (list !== undefined)
    throw new InputError("bad-sweep", `simulate takes one value for "${list}". For a list, call sweep.`);
  const [result] = await sweep(options);
  return result;
}

/** Plays the same deals under several settings. The results are in order of rules, then piles, then player. */
export async function sweep(options: SweepOptions = {}): Promise<SimulationResult[]> {
  return runSimulation(options);
}

/** The result of `simulate`, or the results of `sweep`, as one HTML page that needs no network and runs no script. */
export async function renderReport(results: SimulationResult | readonly SimulationResult[]): Promise<string> {
  const { pageOf } = await import("./reporting/page.ts");
  return pageOf(parseResults(results));
}

/** Plays the chunks of distributed runs until its signal aborts. It fails only if Redis cannot be reached at the start. */
export async function runWorker(options: WorkerOptions): Promise<WorkerSummary> {
  const { serveQueue } = await import("./queue/worker.ts");
  return serveQueue(options);
}

import { InputError } from "@corner-suite/engine";
import type { SimulationResult } from "@corner-suite/report/result";
import type { SimulateOptions, SweepOptions } from "./options.ts";
import { runSimulation } from "./run.ts";

/** Plays many deals under one setting, on every core or through a queue. */
export async function simulate(options: SimulateOptions = {}): Promise<SimulationResult> {
  const list = (["rules", "piles", "player"] as const).find((name) => Array.isArray(options[name]));
  if (list !== undefined)
    throw new InputError("bad-sweep", `simulate takes one value for "${list}". For a list, call sweep.`);
  const [result] = await sweep(options);
  return result;
}

/** Plays the same deals under several settings. The results are in order of rules, then piles, then player. */
export function sweep(options: SweepOptions = {}): Promise<SimulationResult[]> {
  return runSimulation(options);
}

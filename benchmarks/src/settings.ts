import type { RuleSetName } from "@corner-suite/engine";
import { MAX_BATCH_SIZE } from "@corner-suite/engine/argument-checks";
import { parseChoice, parseWhole } from "@corner-suite/engine/checks";
import { parseDealNumber } from "@corner-suite/engine/deal";
import { parseDealCount } from "@corner-suite/simulation/limits";

/** What can be asked for: the workloads, three more views of them, and the two native programs. */
export const CHOICES = [
  "deal",
  "perft",
  "solve",
  "hard",
  "random",
  "greedy",
  "expert",
  "tail",
  "scaling",
  "outputs",
  "baseline",
  "solvitaire",
] as const;

export type Choice = (typeof CHOICES)[number];
export type ProgramName = Extract<Choice, "baseline" | "solvitaire">;

export interface BenchSettings {
  readonly workloads: readonly Choice[];
  /** Null for the standard rules, and for the solver also three others. */
  readonly rules: readonly RuleSetName[] | null;
  readonly piles: readonly number[];
  readonly from: string;
  /** Null for as many as fit in `seconds`. */
  readonly deals: number | null;
  /** The most workers that `scaling` tries. */
  readonly workers: number;
  /** The engine of `tail`, `scaling` and `outputs`, and the one that meets the native programs. */
  readonly engine: string;
  readonly budget: number;
  /** About how long the whole run takes, unless `deals` is set. */
  readonly seconds: number;
}

export function parseWorkload(value: unknown): Choice {
  return parseChoice(value, CHOICES, "bad-workload", "a workload");
}

/** A deal number, which may be written as a number of deals is: 1,000 or 1e6. */
export function parseFirstDeal(value: unknown): number {
  try {
    return parseDealCount(value);
  } catch {
    return parseDealNumber(value);
  }
}

/** Every answer is kept until it has been compared, which sets the limit. */
export function parseBenchDeals(value: unknown): number {
  const range = { code: "bad-range", subject: "The number of deals", min: 1, max: MAX_BATCH_SIZE };
  try {
    return parseWhole(parseDealCount(value), range);
  } catch {
    // Refuses it again, in words that give this limit and the value as it was typed.
    return parseWhole(value, range);
  }
}

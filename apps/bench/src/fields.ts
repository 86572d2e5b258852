import { type Choice, parseBenchDeals, parseFirstDeal } from "@corner-suite/benchmarks/settings";
import type { WorkloadName } from "@corner-suite/benchmarks/workloads";
import { checkRange, DEFAULT_BUDGET } from "@corner-suite/engine/argument-checks";
import { parseChoice, parseWhole } from "@corner-suite/engine/checks";
import { InputError } from "@corner-suite/engine/errors";
import { DEFAULT_PILES, DEFAULT_RULE_SET, parsePiles, parseRuleSetName } from "@corner-suite/engine/rule-sets";
import { DEFAULT_FROM } from "@corner-suite/simulation/limits";
import type { BenchRequest } from "./workers/messages.ts";

export const FIELD_NAMES = ["workload", "rules", "piles", "from", "deals", "workers"] as const;
export type FieldName = (typeof FIELD_NAMES)[number];

/** The settings as they were typed. */
export type Fields = Readonly<Record<FieldName, string>>;
export type FieldErrors = Partial<Record<FieldName, string>>;

const SECONDS = 9;
const MOST_WORKERS = 64;
const MOST_USUAL_WORKERS = 8;

/** What each workload of the page measures beside the engines' speeds, and the fields that it has no use for. */
export const OFFERS: Readonly<Record<WorkloadName, { extras: readonly Choice[]; ignores: readonly FieldName[] }>> = {
  solve: { extras: ["tail", "scaling"], ignores: [] },
  hard: { extras: [], ignores: ["rules", "piles", "from", "workers"] },
  expert: { extras: ["scaling"], ignores: [] },
  greedy: { extras: ["scaling"], ignores: [] },
  random: { extras: ["scaling"], ignores: [] },
  perft: { extras: [], ignores: ["workers"] },
  deal: { extras: [], ignores: ["rules", "piles", "workers"] },
};
export const OFFERED = Object.keys(OFFERS) as WorkloadName[];

export function defaultFields(cores: number): Fields {
  return {
    workload: "solve",
    rules: DEFAULT_RULE_SET,
    piles: String(DEFAULT_PILES),
    from: String(DEFAULT_FROM),
    deals: "",
    workers: String(Math.min(cores, MOST_USUAL_WORKERS)),
  };
}

export function ignoredFields({ workload }: Fields): readonly FieldName[] {
  return OFFERS[OFFERED.find((name) => name === workload) ?? "solve"].ignores;
}

/** The run that the fields ask for, or a message for each that is wrong. A blank field takes its default. */
export function readFields(fields: Fields, defaults: Fields): { request?: BenchRequest; errors: FieldErrors } {
  const errors: FieldErrors = {};
  const read = <T>(name: FieldName, parse: (text: string) => T): T => {
    try {
      return parse((ignoredFields(fields).includes(name) ? "" : fields[name].trim()) || defaults[name]);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      errors[name] = error.message;
      return parse(defaults[name]);
    }
  };
  const workload = read("workload", (text) => parseChoice(text, OFFERED, "bad-workload", "a workload"));
  const from = read("from", parseFirstDeal);
  const request: BenchRequest = {
    workloads: [workload, ...OFFERS[workload].extras],
    rules: [read("rules", parseRuleSetName)],
    piles: [read("piles", parsePiles)],
    from: String(from),
    deals: read("deals", (text) => (text === "" ? null : checkRange(from, parseBenchDeals(text)).count)),
    workers: read("workers", parseWorkers),
    budget: DEFAULT_BUDGET,
    seconds: SECONDS,
  };
  return Object.keys(errors).length > 0 ? { errors } : { request, errors };
}

function parseWorkers(text: string): number {
  return parseWhole(text, { code: "bad-workers", subject: "The number of workers", min: 1, max: MOST_WORKERS });
}

import { DEFAULT_PRECISION, parsePrecision } from "@corner-suite/analysis/precision";
import type { RuleSetName } from "@corner-suite/engine";
import { DEFAULT_BUDGET, parseBudget } from "@corner-suite/engine/argument-checks";
import {
  DEFAULT_PILES,
  DEFAULT_RULE_SET,
  MAX_PILES,
  parsePiles,
  parseRuleSetName,
  RULE_SET_NAMES,
} from "@corner-suite/engine/rule-sets";
import { ENGINE_NAMES, type EngineName } from "@corner-suite/engine-wasm/engine-names";
import { Option } from "commander";

export type Format = "text" | "json";

export interface CommonFlags {
  readonly rules: RuleSetName;
  readonly piles: number;
  readonly engine: EngineName;
  readonly format: Format;
  readonly budget: number;
}

export function rulesFlag(): Option {
  return new Option("--rules <name>", `rule set: ${RULE_SET_NAMES.join(", ")}`)
    .default(DEFAULT_RULE_SET)
    .argParser(parseRuleSetName);
}

export function pilesFlag(): Option {
  return new Option("--piles <n>", `number of piles, 1 to ${MAX_PILES}`).default(DEFAULT_PILES).argParser(parsePiles);
}

export function engineFlag(): Option {
  return new Option("--engine <name>", "which engine does the work").choices(ENGINE_NAMES).default("wasm");
}

export function formatFlag(formats: readonly string[] = ["text", "json"]): Option {
  return new Option("--format <format>", "form of the output").choices(formats).default("text");
}

export function positionFlag(): Option {
  return new Option("--position <text>", 'start from a position, such as "KH QS / 7C; drawn 5H", or a file with one');
}

export function precisionFlag(): Option {
  return new Option("--precision <fraction>", "how far the 95% interval may reach from a chance")
    .default(DEFAULT_PRECISION)
    .argParser((text) => parsePrecision(Number(text) || text));
}

export function budgetFlag(): Option {
  return new Option("--budget <states>", "most states that the solver searches for one deal")
    .default(DEFAULT_BUDGET)
    .argParser(parseBudget);
}

import type { EngineAnswer, EngineRequest } from "@corner-suite/protocol";
import type { RuleId } from "./rule-texts.ts";
import type { Vector } from "./vectors.ts";

/** `unknown` is a solver's answer that the contract allows: neither a pass nor a failure. */
export type CheckOutcome = "passed" | "failed" | "skipped" | "unknown";

/** A vector, a fuzzed game, or a check of the protocol itself. */
export interface Check {
  readonly engine: string;
  /** The op of a vector, or `protocol`, `positions`, `own`, `games`, `fuzz`, `players` or `known`. */
  readonly group: string;
  readonly name: string;
  readonly outcome: CheckOutcome;
  /** Why it was skipped. */
  readonly reason?: string;
  readonly failure?: Failure;
  /** Set where its being a known failure decided the outcome: it is skipped while it fails, and fails once it passes. */
  readonly known?: true;
  /** Something to tell that is no fault. */
  readonly note?: string;
}

/** A rule that a failure points to. */
export interface CitedRule {
  readonly id: RuleId;
  readonly text: string;
}

/** A failed check, with what it takes to mend it. */
export interface Failure {
  readonly engine: string;
  readonly name: string;
  /** What is wrong, in a sentence or two. */
  readonly problem: string;
  /** The likeliest rule first. Empty where the protocol was broken and not a rule. */
  readonly rules: readonly CitedRule[];
  /** A picture of the table after the request's legal moves. */
  readonly table?: string;
  readonly expected?: EngineAnswer;
  readonly actual?: EngineAnswer;
  /** Moves that win a position which the engine called unwinnable. */
  readonly solution?: readonly string[];
  /** Send this line to the program to see the failure again. */
  readonly replay?: string;
  /** The same as an object, for any op but `batch`, `prove` and `turn`. */
  readonly request?: EngineRequest & { readonly id: number };
  /** The end of the engine's standard error. */
  readonly stderr?: string;
  /** A fuzzed disagreement, shrunk and written as a vector. */
  readonly vector?: Vector;
}

/** How the fuzzed games ended. */
export interface FuzzSummary {
  readonly engine: string;
  readonly seed: number;
  readonly games: number;
  readonly won: number;
  readonly lost: number;
  /** Games, won or lost, that drew 40 cards or more. */
  readonly late: number;
}

/** The result of a run. The counts add up to the length of `checks`. */
export interface ConformanceReport {
  /** Whether nothing failed. A run that could test nothing has a failure that says so. */
  readonly ok: boolean;
  readonly passed: number;
  readonly failed: number;
  readonly skipped: number;
  readonly unknown: number;
  readonly failures: readonly Failure[];
  readonly fuzz: readonly FuzzSummary[];
  readonly checks: readonly Check[];
}

export function reportOf(checks: readonly Check[], fuzz: readonly FuzzSummary[] = []): ConformanceReport {
  const count = (outcome: CheckOutcome): number => checks.filter((check) => check.outcome === outcome).length;
  const failures = checks.flatMap((check) => check.failure ?? []);
  return {
    ok: failures.length === 0,
    passed: count("passed"),
    failed: count("failed"),
    skipped: count("skipped"),
    unknown: count("unknown"),
    failures,
    fuzz,
    checks,
  };
}

export function mergeReports(reports: readonly ConformanceReport[]): ConformanceReport {
  return reportOf(
    reports.flatMap((report) => report.checks),
    reports.flatMap((report) => report.fuzz),
  );
}

/** Like `Map.groupBy`, which Node 20 lacks. */
export function groupBy<T>(items: readonly T[], keyOf: (item: T) => string): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const group = groups.get(keyOf(item)) ?? [];
    groups.set(keyOf(item), group);
    group.push(item);
  }
  return groups;
}

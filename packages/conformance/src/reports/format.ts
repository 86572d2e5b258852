import { InputError } from "@corner-suite/engine";
import { parseChoice } from "@corner-suite/engine/checks";
import * as v from "valibot";
import { withoutRepeats } from "../citations.ts";
import { isFailing } from "../known-failures.ts";
import type { Check, ConformanceReport } from "../report.ts";
import { junitReport } from "./junit.ts";
import { skipsOf, textReport } from "./text.ts";

/** The forms that a report can take. `names` is a file of known failures: the name of each check that fails. */
export type ReportFormat = "text" | "json" | "junit" | "names";

const WRITERS: Readonly<Record<ReportFormat, (report: ConformanceReport) => string>> = {
  text: textReport,
  json: jsonReport,
  junit: junitReport,
  names: failingNames,
};

const FAILURE = v.object({ problem: v.string(), rules: v.array(v.object({})) });
const REPORT = v.object({
  checks: v.array(v.object({ engine: v.string(), group: v.string(), name: v.string(), failure: v.optional(FAILURE) })),
  failures: v.array(FAILURE),
  fuzz: v.array(v.object({})),
});

/** A report as `corner-suite conform` prints it. */
export function formatReport(report: ConformanceReport, format: ReportFormat = "text"): string {
  const write = WRITERS[parseChoice(format, Object.keys(WRITERS) as ReportFormat[], "bad-format", "a format")];
  // The command's JSON is no report: it leaves out the checks.
  if (v.safeParse(REPORT, report).success) return write(report);
  throw new InputError("bad-report", "That is not a report. Give what runConformance returns, once it is awaited.");
}

function jsonReport({ checks, ...report }: ConformanceReport): string {
  const named = (isWanted: (check: Check) => unknown): Pick<Check, "engine" | "name">[] =>
    checks.filter(isWanted).map(({ engine, name }) => ({ engine, name }));
  return JSON.stringify({
    ...report,
    engines: withoutRepeats(checks.map((check) => check.engine)),
    skips: skipsOf(checks),
    unknowns: named(({ outcome }) => outcome === "unknown"),
    knownFailures: named((check) => check.known && isFailing(check)),
    notes: checks.flatMap(({ engine, note }) => (note ? { engine, note } : [])),
  });
}

function failingNames({ checks }: ConformanceReport): string {
  return withoutRepeats(checks.filter(isFailing).map(({ name }) => name)).join("\n");
}

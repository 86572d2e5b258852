import { parseChoice } from "@corner-suite/engine/checks";
import { withoutRepeats } from "../citations.ts";
import { isFailing } from "../known-failures.ts";
import type { Check, ConformanceReport } from "../report.ts";
import { checkReport } from "./check-report.ts";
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

/** A report as `corner-suite conform` prints it. */
export function formatReport(report: ConformanceReport, format: ReportFormat = "text"): string {
  return WRITERS[parseChoice(format, Object.keys(WRITERS) as ReportFormat[], "bad-format", "a format")](
    checkReport(report),
  );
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

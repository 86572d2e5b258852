import { parseChoice } from "@corner-suite/engine/checks";
import type { ConformanceReport } from "../report.ts";
import { junitReport } from "./junit.ts";
import { skipsOf, textReport } from "./text.ts";

/** The forms that a report can take. */
export type ReportFormat = "text" | "json" | "junit";

const WRITERS: Readonly<Record<ReportFormat, (report: ConformanceReport) => string>> = {
  text: textReport,
  json: jsonReport,
  junit: junitReport,
};

/** A report as `corner-suite conform` prints it. */
export function formatReport(report: ConformanceReport, format: ReportFormat = "text"): string {
  return WRITERS[parseChoice(format, Object.keys(WRITERS) as ReportFormat[], "bad-format", "a format")](report);
}

function jsonReport({ checks, ...report }: ConformanceReport): string {
  const engines = [...new Set(checks.map((check) => check.engine))];
  const unknowns = checks.filter((check) => check.outcome === "unknown").map(({ engine, name }) => ({ engine, name }));
  return JSON.stringify({ ...report, engines, skips: skipsOf(checks), unknowns });
}

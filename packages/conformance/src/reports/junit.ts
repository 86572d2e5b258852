import { printable } from "@corner-suite/protocol/printable";
import { type Check, type ConformanceReport, groupBy, reportOf } from "../report.ts";
import { describeFailure } from "./failure-text.ts";

/** A suite for each engine. JUnit has no word for a solver's `unknown`, so it is a skip with that reason. */
export function junitReport(report: ConformanceReport): string {
  const suites = [...groupBy(report.checks, (check) => check.engine)].flatMap(([engine, checks]) => [
    `  <testsuite name="${attribute(engine)}" ${counts(reportOf(checks))}>`,
    ...checks.map((check) => `    ${testCase(check)}`),
    "  </testsuite>",
  ]);
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites name="corner-suite conformance" ${counts(report)}>`,
    ...suites,
    "</testsuites>",
  ].join("\n");
}

function counts({ checks, failed, skipped, unknown }: ConformanceReport): string {
  return `tests="${checks.length}" failures="${failed}" errors="0" skipped="${skipped + unknown}"`;
}

function testCase({ engine, group, name, outcome, reason, failure }: Check): string {
  const start = `<testcase classname="${attribute(`${engine}.${group}`)}" name="${attribute(name)}"`;
  if (outcome === "passed") return `${start}/>`;
  const body = failure
    ? `<failure message="${attribute(failure.problem)}">${text(describeFailure(failure))}</failure>`
    : `<skipped message="${attribute(reason ?? "the solver answered unknown")}"/>`;
  return `${start}>${body}</testcase>`;
}

function text(value: string): string {
  return printable(value).replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
}

function attribute(value: string): string {
  return text(value).replaceAll('"', "&quot;");
}

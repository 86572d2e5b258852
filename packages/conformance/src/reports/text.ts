import { listWords } from "@corner-suite/engine/errors";
import { printable } from "@corner-suite/protocol/printable";
import { type Check, type ConformanceReport, type Failure, type FuzzSummary, groupBy, reportOf } from "../report.ts";
import { describeFailure } from "./failure-text.ts";
import { failuresToShow, missedWins } from "./shown.ts";

const MOST_TRAPS_NAMED = 5;
const MOST_RULES_NAMED = 5;

/** The failures first, so that the verdict is what stays on the screen. */
export function textReport(report: ConformanceReport): string {
  const shown = failuresToShow(report.checks);
  const stale = report.checks.flatMap(({ failure, known }) => (failure && known ? failure : []));
  const hidden = report.failed - shown.length - stale.length;
  const engines = [...groupBy(report.checks, (check) => check.engine)];
  const sections = [
    ...shown.map((failure) => `FAIL ${failure.engine}: ${failure.name}\n\n${indent(describeFailure(failure))}`),
    ...(hidden > 0 ? [`${hidden} more failed. The JSON and JUnit reports have every failure.`] : []),
    ...describeStale(stale),
    ...engines.map(([engine, checks]) => describeEngine(engine, checks, report.fuzz)),
    `${report.ok ? "PASS" : "FAIL"}: ${describeCounts(report)}`,
  ];
  return printable(sections.join("\n\n"));
}

/** Every name, since each is a line to take out of a file. */
function describeStale(failures: readonly Failure[]): string[] {
  return [...groupBy(failures, ({ engine, problem }) => `FAIL ${engine}: ${problem}`)].map(
    ([heading, group]) => `${heading}\n\n${indent(group.map(({ name }) => name).join("\n"))}`,
  );
}

function describeEngine(engine: string, checks: readonly Check[], fuzz: readonly FuzzSummary[]): string {
  const groups = [...groupBy(checks, (check) => check.group)];
  const { failures, unknown } = reportOf(checks);
  const lines = [
    ...groups.map(([group, members]) => `${group.padEnd(10)}${describeCounts(reportOf(members))}`),
    ...checks.flatMap(({ note }) => note ?? []),
    ...fuzz.filter((summary) => summary.engine === engine).map(describeFuzz),
    ...skipsOf(checks).map(({ reason, count }) => `Skipped ${count}: ${reason}.`),
    ...(unknown > 0 ? ['The solver may answer "unknown", and some budgets are too small on purpose.'] : []),
    ...describeBlame(failures),
    ...describeMissedWins(checks),
  ];
  return `${engine}\n${indent(lines.join("\n"))}`;
}

/** How many checks of each engine were skipped for each reason. */
export function skipsOf(checks: readonly Check[]): { engine: string; reason: string | undefined; count: number }[] {
  const skipped = checks.filter((check) => check.outcome === "skipped");
  return [...groupBy(skipped, ({ engine, reason }) => `${engine}\n${reason}`).values()].map((group) => ({
    engine: group[0].engine,
    reason: group[0].reason,
    count: group.length,
  }));
}

function describeCounts(report: ConformanceReport): string {
  const outcomes = (["passed", "failed", "skipped", "unknown"] as const).filter((outcome) => report[outcome] > 0);
  return outcomes.map((outcome) => `${report[outcome]} ${outcome}`).join(", ");
}

function describeFuzz({ seed, games, won, lost, late }: FuzzSummary): string {
  return `Fuzzed with seed ${seed}: ${won} of ${games} won, ${lost} lost, ${late} played to the 40th card or beyond.`;
}

function describeBlame(failures: readonly Failure[]): string[] {
  const blamed = failures.flatMap(({ rules, actual }) => (actual ? rules.slice(0, 1) : []));
  const counts = [...groupBy(blamed, ({ id }) => id)]
    .sort(([, a], [, b]) => b.length - a.length)
    .slice(0, MOST_RULES_NAMED)
    .map(([id, times]) => `${id} (${times.length})`);
  return counts.length > 0 ? [`The failures point most often to ${listWords(counts)}.`] : [];
}

function describeMissedWins(checks: readonly Check[]): string[] {
  const lines = missedWins(checks)
    .slice(0, MOST_TRAPS_NAMED)
    .map(({ title, failures, tried }) => `  ${failures.length} of ${tried}: ${title}`);
  return lines.length > 0 ? ["It missed wins most often in:", ...lines] : [];
}

function indent(text: string): string {
  return text.replace(/^(?=.)/gm, "  ");
}

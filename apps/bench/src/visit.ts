import { type BenchReport, REPORT_FORMAT } from "@corner-suite/benchmarks/report";

/** The results that this entry of the browser's history was left with. A new visit has none. */
export function keptReport(): BenchReport | undefined {
  const report: BenchReport | undefined = history.state?.report;
  return report?.format === REPORT_FORMAT ? report : undefined;
}

/** Keeps results for a reload, or for the way back from another page. */
export function keepReport(report: BenchReport | undefined): void {
  history.replaceState({ report }, "");
}

import type { SimulationResult } from "@corner-suite/report/result";

/** The result of `simulate`, or the results of `sweep`, as one HTML page that needs no network and runs no script. */
export async function renderReport(results: SimulationResult | readonly SimulationResult[]): Promise<string> {
  const { pageOf } = await import("@corner-suite/report");
  return pageOf([results].flat());
}

import type { TimeBin } from "./report.ts";

const BINS_A_DECADE = 5;

/** The least time that this share of the deals do not exceed. */
export function quantileOf(sorted: Float64Array, share: number): number {
  return sorted[Math.ceil(share * sorted.length) - 1];
}

/** Bins of equal width on a logarithmic axis. Empty ones are left out. */
export function histogramOf(sorted: Float64Array): TimeBin[] {
  const counts = new Map<number, number>();
  for (const seconds of sorted) {
    const bin = Math.floor(Math.log10(seconds) * BINS_A_DECADE);
    counts.set(bin, (counts.get(bin) ?? 0) + 1);
  }
  return [...counts].map(([bin, deals]) => ({
    least: 10 ** (bin / BINS_A_DECADE),
    most: 10 ** ((bin + 1) / BINS_A_DECADE),
    deals,
  }));
}

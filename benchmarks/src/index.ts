export type { BenchReport } from "./report.ts";
export { type BenchHost, type BenchProgress, runBench } from "./run.ts";
export type { BenchSettings } from "./settings.ts";

export type { PairedComparison, SimulationDetails, SimulationResult } from "@corner-suite/report/result";
export type {
  PlayerChoice,
  RunOptions,
  SimulateOptions,
  SimulationProgress,
  SweepOptions,
  WorkerOptions,
  WorkerSummary,
} from "./options.ts";
export type { OwnPlayer, PlayerTools } from "./own-player/play.ts";
export { renderReport } from "./render-report.ts";
export { runWorker } from "./run-worker.ts";
export { simulate, sweep } from "./simulate.ts";

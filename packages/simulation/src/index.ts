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
export type { PairedComparison, SimulationDetails, SimulationResult } from "./result.ts";
export { renderReport, runWorker, simulate, sweep } from "./simulate.ts";

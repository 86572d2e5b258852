export type {
  RedisOptions,
  RunOptions,
  SimulateOptions,
  SweepOptions,
  WorkerOptions,
  WorkerSummary,
} from "./options.ts";
export type {
  PlayerChoice,
  PlayerContext,
  PlayerFunction,
  PlayerProgram,
  PlayerWithParams,
  RolloutOptions,
} from "./own-player/types.ts";
export type { PairedComparison, SimulationDetails, SimulationProgress, SimulationResult } from "./result.ts";
export { renderReport, runWorker, simulate, sweep } from "./simulate.ts";

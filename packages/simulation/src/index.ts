export type {
  PlayerChoice,
  PlayerProgram,
  PlayerWithParams,
  RedisOptions,
  RunOptions,
  SimulateOptions,
  SimulationProgress,
  SweepOptions,
  WorkerOptions,
  WorkerSummary,
} from "./options.ts";
export type { OwnPlayer, PlayerContext, PlayerFunction, PlayerTools, RolloutOptions } from "./own-player/types.ts";
export type { PairedComparison, SimulationDetails, SimulationResult } from "./result.ts";
export { renderReport, runWorker, simulate, sweep } from "./simulate.ts";

export type { PairedComparison, SimulationDetails, SimulationResult } from "@corner-suite/report/result";
export type { PlayerChoice, RunOptions, SimulateOptions, SimulationProgress, SweepOptions } from "./options.ts";
export type { OwnPlayer, PlayerTools } from "./own-player/play.ts";
export { simulate, sweep } from "./simulate.ts";

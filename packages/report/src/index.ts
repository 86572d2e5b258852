export type { SimulationResult } from "./result.ts";

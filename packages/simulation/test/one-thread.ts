// The package from its source, and so on one-thread-pool.ts, which spares a test the start of threads and engines.
export { runSimulation } from "../src/command.ts";
export { renderReport, runWorker, simulate, sweep } from "../src/index.ts";

import { Command } from "commander";
import { addBenchCommand } from "./commands/bench.ts";
import { addConformCommand } from "./commands/conform.ts";
import { addDealCommand } from "./commands/deal.ts";
import { addEngineCommand } from "./commands/engine.ts";
import { addPlayCommand } from "./commands/play.ts";
import { addReviewCommand } from "./commands/review.ts";
import { addSimulateCommand } from "./commands/simulate.ts";
import { addSolveCommand } from "./commands/solve.ts";
import { addWorkerCommand } from "./commands/worker.ts";

export function createProgram(): Command {
  const program = new Command("corner-suite").exitOverride();
  addPlayCommand(program);
  addDealCommand(program);
  addSolveCommand(program);
  addSimulateCommand(program);
  addReviewCommand(program);
  addConformCommand(program);
  addEngineCommand(program);
  addBenchCommand(program);
  addWorkerCommand(program);
  return program;
}

import { VERSION } from "@corner-suite/engine/version";
import { Command } from "commander";
import { addAdviseCommand } from "./commands/advise.ts";
import { addBenchCommand } from "./commands/bench.ts";
import { addConformCommand } from "./commands/conform.ts";
import { addDealCommand } from "./commands/deal.ts";
import { addEngineCommand } from "./commands/engine.ts";
import { addPlayCommand } from "./commands/play.ts";
import { addReviewCommand } from "./commands/review.ts";
import { addSimulateCommand } from "./commands/simulate.ts";
import { addSolveCommand } from "./commands/solve.ts";
import { addVerifyCommand } from "./commands/verify.ts";
import { addWorkerCommand } from "./commands/worker.ts";
import { acceptCommonFlags, commandFirst } from "./common-flags.ts";
import { examples, explainMistakes } from "./usage.ts";

const EXAMPLES = examples(
  ["play", "play in a browser"],
  ["solve 6", "show how to win deal 6"],
  ["simulate --deals 100000", "find the share of deals that can be won"],
  ["solve --help", "list the flags of a command"],
);

const CLOSING_HELP = `
Common flags: --rules, --piles, --engine, --format and --budget.
Exit status: 0 for success, 1 for a run that failed, 2 for bad usage or input.`;

export async function runProgram(args: readonly string[]): Promise<void> {
  await createProgram().parseAsync(commandFirst(args), { from: "user" });
}

function createProgram(): Command {
  const program = new Command("corner-suite")
    .description("The patience game Corner Suite: play it, solve it, find its odds, and test an engine for it.")
    .usage("<command> [options]")
    .version(VERSION, "-V, --version", "print the version")
    .helpOption("-h, --help", "print this help")
    .helpCommand("help [command]", "print the help of a command")
    .addHelpText("after", `${EXAMPLES}\n${CLOSING_HELP}`);
  addPlayCommand(program);
  addDealCommand(program);
  addSolveCommand(program);
  addVerifyCommand(program);
  addSimulateCommand(program);
  addAdviseCommand(program);
  addReviewCommand(program);
  addConformCommand(program);
  addEngineCommand(program);
  addBenchCommand(program);
  addWorkerCommand(program);
  program.commands.forEach(acceptCommonFlags);
  [program, ...program.commands].forEach(explainMistakes);
  return program;
}

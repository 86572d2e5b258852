import { CHOICES, parseBenchDeals, parseFirstDeal, parseWorkload } from "@corner-suite/benchmarks/settings";
import { DEFAULT_TIMEOUT_SECONDS, parseTimeout } from "@corner-suite/conformance/options";
import { DEFAULT_PILES, MAX_PILES, RULE_SET_NAMES } from "@corner-suite/engine/rule-sets";
import { DEFAULT_FROM, parseSeconds, parseWorkers } from "@corner-suite/simulation/limits";
import type { Command } from "commander";
import type { BenchFlags } from "../bench/run.ts";
import { budgetFlag, engineFlag, formatFlag } from "../flags.ts";
import { listOf, parsePilesList, parseRulesList } from "../simulate/lists.ts";
import { examples } from "../usage.ts";

const DEFAULT_SECONDS = 30;
const DEFAULT_SOLVITAIRE_TIMEOUT = 10;

const EXAMPLES = examples(
  ["bench", "every workload, in about half a minute"],
  ["bench --workload solve --rules all", "the solver under each rule set"],
  ["bench --workload tail,scaling --deals 1e6", "the slowest of a million deals, and more workers"],
  ["bench --workload outputs", "what --losses and --save-games cost a simulation"],
  ["bench --workload solve -- ./my-engine", "against an engine that speaks the protocol"],
  ["bench -- ./one ::: python3 two.py", "the conformance and speed of several"],
  ["bench --workload expert --against ../old", "against another build of this package"],
  ["bench --workload baseline --baseline ./baseline", "against a native solver"],
);

export function addBenchCommand(program: Command): void {
  const command = program
    .command("bench")
    .summary("compare the speed of the engines")
    .description("Time the engines in turns on the same deals, and give their speeds if their answers agree.")
    .usage("[options] [-- command... [::: command...]]")
    .argument("[command...]", "an engine that speaks the protocol, to join the race; ::: divides several");
  addWorkFlags(command.optionsGroup("What is measured (a list, such as 8-10 or solve,perft, measures each):"));
  addRivalFlags(command.optionsGroup("Other engines:"));
  addProgramFlags(command.optionsGroup("Native solvers to measure too:"));
  command
    .optionsGroup("Output:")
    .addOption(formatFlag())
    .addHelpText("after", EXAMPLES)
    .action(async (words: string[], flags: BenchFlags) => {
      const { runBenchCommand } = await import("../bench/run.ts");
      await runBenchCommand(words, flags);
    });
}

function addWorkFlags(command: Command): void {
  const engine = engineFlag();
  engine.description = "the engine of tail, scaling, outputs, baseline, solvitaire and --against";
  command
    .option("--workload <names>", `${CHOICES.join(", ")} (default: all)`, listOf(parseWorkload))
    .option(
      "--rules <names>",
      `${RULE_SET_NAMES.join(", ")}, or all (default: standard; four for solve)`,
      parseRulesList,
    )
    .option("--piles <n>", `number of piles, 1 to ${MAX_PILES} (default: ${DEFAULT_PILES})`, parsePilesList)
    .option("--from <number>", "the first deal", parseFirstDeal, DEFAULT_FROM)
    .option("--deals <n>", "how many deals for each figure (default: as many as fit in the time)", parseBenchDeals)
    .option("--seconds <n>", "about how long the run takes, without --deals", parseSeconds, DEFAULT_SECONDS)
    .option("--workers <n>", "the most workers that scaling tries (default: one a core)", parseWorkers)
    .addOption(engine)
    .addOption(budgetFlag());
}

function addRivalFlags(command: Command): void {
  command
    .option("--against <folder>", "race another build of this package, in place of this one's other engine")
    .option("--no-reference", "leave out the reference engine, whose speed limits the number of deals")
    .option("--conform", "run the conformance suite on each command first (default: when there are several)")
    .option("--timeout <seconds>", "how long to wait for a command's answer", parseTimeout, DEFAULT_TIMEOUT_SECONDS);
}

function addProgramFlags(command: Command): void {
  command
    .option("--baseline <path>", "a program that takes FIRST COUNT PILES and lists the winnable deals")
    .option("--solvitaire <path>", "a Solvitaire binary")
    .option("--solvitaire-timeout <seconds>", "its time for one deal", parseSeconds, DEFAULT_SOLVITAIRE_TIMEOUT);
}

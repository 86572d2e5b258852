import { DEFAULT_TIMEOUT_SECONDS, parseFuzzGames, parseOp, parseTimeout } from "@corner-suite/conformance/options";
import { parseRuleId } from "@corner-suite/conformance/rule-texts";
import { DEFAULT_BUDGET, parseBudget, parseSeed } from "@corner-suite/engine/argument-checks";
import { MAX_PILES, parsePiles, parseRuleSetName } from "@corner-suite/engine/rule-sets";
import { ENGINE_NAMES } from "@corner-suite/engine-wasm/engine-names";
import { OPS } from "@corner-suite/protocol";
import { type Command, Option } from "commander";
import type { ConformFlags } from "../conform/run.ts";
import { formatFlag } from "../flags.ts";
import { listOf } from "../simulate/lists.ts";

const HELP = `
Filters take several names, separated by commas. The exit status is 1 if a check fails.

Examples:
  corner-suite conform
  corner-suite conform -- python3 my_engine.py
  corner-suite conform --rule WASTE --rules waste -- ./my-engine
  corner-suite conform --fuzz 500 --seed 7 -- ./my-engine
  corner-suite conform --format names -- ./my-engine > known.txt
  corner-suite conform --vectors found.jsonl --known-failures known.txt -- ./my-engine
  corner-suite conform -- python3 my_player.py`;

export function addConformCommand(program: Command): void {
  program
    .command("conform")
    .description("test an engine or a player against the rules")
    .usage("[options] [-- command...]")
    .argument("[command...]", "the program to start; without one, both built-in engines are tested")
    .option("--rule <ids>", "only vectors that cite these rules, such as BUILD", listOf(parseRuleId))
    .option("--rules <names>", "only these rule sets, such as strict-waste", listOf(parseRuleSetName))
    .option("--piles <n>", `only games with this many piles, 1 to ${MAX_PILES}`, parsePiles)
    .option("--op <names>", `only these of ${OPS.join(", ")}`, listOf(parseOp))
    .option("--fuzz <games>", "also play this many seeded games against the reference", parseFuzzGames)
    .option("--seed <n>", "seed of those games", parseSeed, 0)
    .option("--vectors <path>", "also run the vectors of this file or folder; may be repeated", collect)
    .option("--no-suite", "leave out the suite's own vectors")
    .option("--known-failures <file>", "names of checks that have to fail, one on each line")
    .option("--require-verdicts", 'fail a solver that answers "unknown" even on the --budget')
    .option("--budget <states>", `the budget of --require-verdicts (default: ${DEFAULT_BUDGET})`, parseBudget)
    .option("--timeout <seconds>", "how long to wait for each answer", parseTimeout, DEFAULT_TIMEOUT_SECONDS)
    .addOption(new Option("--engine <name>", "only this built-in engine").choices(ENGINE_NAMES))
    .addOption(formatFlag(["text", "json", "junit", "names"]))
    .addHelpText("after", HELP)
    .action(async (command: string[], flags: ConformFlags) => {
      const { conform } = await import("../conform/run.ts");
      await conform(command, flags);
    });
}

function collect(path: string, earlier: readonly string[] = []): string[] {
  return [...earlier, path];
}

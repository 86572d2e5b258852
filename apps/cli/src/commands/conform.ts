import {
  DEFAULT_TIMEOUT_SECONDS,
  parseFuzzGames,
  parseOp,
  parseRuleId,
  parseTimeout,
} from "@corner-suite/conformance/options";
import { MAX_PILES, parsePiles, parseRuleSetName } from "@corner-suite/engine/rule-sets";
import { parseSeed } from "@corner-suite/engine/settings";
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
  corner-suite conform --fuzz 500 --seed 7 -- ./my-engine`;

export function addConformCommand(program: Command): void {
  program
    .command("conform")
    .description("test an engine against the rules")
    .usage("[options] [-- command...]")
    .argument("[command...]", "the engine to start; without one, both built-in engines are tested")
    .option("--rule <ids>", "only vectors that cite these rules, such as BUILD", listOf(parseRuleId))
    .option("--rules <names>", "only these rule sets, such as strict-waste", listOf(parseRuleSetName))
    .option("--piles <n>", `only games with this many piles, 1 to ${MAX_PILES}`, parsePiles)
    .option("--op <names>", `only these of ${OPS.join(", ")}`, listOf(parseOp))
    .option("--fuzz <games>", "also play this many seeded games against the reference", parseFuzzGames)
    .option("--seed <n>", "seed of those games", parseSeed, 0)
    .option("--timeout <seconds>", "how long to wait for each answer", parseTimeout, DEFAULT_TIMEOUT_SECONDS)
    .addOption(new Option("--engine <name>", "only this built-in engine").choices(ENGINE_NAMES))
    .addOption(formatFlag(["text", "json", "junit"]))
    .addHelpText("after", HELP)
    .action(async (command: string[], flags: ConformFlags) => {
      const { conform } = await import("../conform/run.ts");
      await conform(command, flags);
    });
}

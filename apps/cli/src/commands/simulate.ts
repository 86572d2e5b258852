import { parseDealNumber } from "@corner-suite/engine/deal";
import { DEFAULT_PILES, DEFAULT_RULE_SET, MAX_PILES, RULE_SET_NAMES } from "@corner-suite/engine/rule-sets";
import { PLAYER_NAMES, parseSeed } from "@corner-suite/engine/settings";
import {
  DEFAULT_DEALS,
  DEFAULT_FROM,
  DEFAULT_PLAYER_TIMEOUT,
  parseDealCount,
  parsePrecision,
  parseSeconds,
  parseWorkers,
} from "@corner-suite/simulation/limits";
import { type Command, Option } from "commander";
import { budgetFlag, engineFlag, formatFlag } from "../flags.ts";
import { parseList, parsePilesList, parseRulesList } from "../simulate/lists.ts";
import { addRedisTlsFlags } from "../simulate/redis-flags.ts";
import type { SimulateFlags } from "../simulate/run.ts";
import { examples } from "../usage.ts";

const EXAMPLES = examples(
  ["simulate --deals 100000", "the share that can be won"],
  ["simulate --player greedy,./mine.js", "compare two players"],
  ["simulate --piles 7-12 --report r.html", "a sweep, with charts"],
  ["simulate --deals 1e9 --checkpoint run", "a run that can be resumed"],
);

export function addSimulateCommand(program: Command): void {
  const command = program.command("simulate").description("play many deals, and report the odds");
  addDealFlags(command.optionsGroup("Which deals:"));
  addSettingFlags(command.optionsGroup("How they are played (a list, such as 7-12 or greedy,expert, makes a sweep):"));
  addRunFlags(command.optionsGroup("Where the work and the results go:"));
  addRedisTlsFlags(command);
  command.addHelpText("after", EXAMPLES).action(async (flags: SimulateFlags) => {
    const { runSimulateCommand } = await import("../simulate/run.ts");
    await runSimulateCommand(flags);
  });
}

function addDealFlags(command: Command): void {
  command
    .option("--from <number>", "the first deal", (text) => parseDealNumber(text), DEFAULT_FROM)
    .option("--deals <n>", `how many deals (default: ${DEFAULT_DEALS})`, parseDealCount)
    .addOption(
      new Option("--precision <fraction>", "play enough deals for an interval this wide either way")
        .argParser(parsePrecision)
        .conflicts("deals"),
    )
    .addOption(
      new Option("--file <file>", "the deals in this file; - is standard input").conflicts([
        "from",
        "deals",
        "precision",
      ]),
    );
}

function addSettingFlags(command: Command): void {
  command
    .option("--rules <names>", `${RULE_SET_NAMES.join(", ")}, or all (default: ${DEFAULT_RULE_SET})`, parseRulesList)
    .option("--piles <n>", `number of piles, 1 to ${MAX_PILES} (default: ${DEFAULT_PILES})`, parsePilesList)
    .option("--player <names>", `${PLAYER_NAMES.join(", ")}, or the path of your own (default: solver)`, parseList)
    .addOption(engineFlag())
    .addOption(budgetFlag())
    .option("--seed <n>", "seeds the random player and your own", parseSeed, 0)
    .option(
      "--player-timeout <seconds>",
      "how long your own player may take between two draws",
      parseSeconds,
      DEFAULT_PLAYER_TIMEOUT,
    );
}

function addRunFlags(command: Command): void {
  command
    .option("--workers <n>", "how many threads play (default: one a core)", parseWorkers)
    .option("--redis <url>", "have the workers of this Redis or Valkey server play instead")
    .option("--checkpoint <file>", "save progress in this file, and go on from it")
    .option("--out <file.csv>", "write a row for each deal")
    .option("--report <file.html>", "write a page with charts")
    .addOption(formatFlag());
}

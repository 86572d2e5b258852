import { PLAYER_NAMES, parseSeed } from "@corner-suite/engine/argument-checks";
import { parseDealNumber } from "@corner-suite/engine/deal";
import { quote } from "@corner-suite/engine/errors";
import { DEFAULT_PILES, DEFAULT_RULE_SET, MAX_PILES, RULE_SET_NAMES } from "@corner-suite/engine/rule-sets";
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
import { budgetFlag, engineFlag, formatFlag, positionFlag } from "../flags.ts";
import { parseList, parsePilesList, parseRulesList } from "../simulate/lists.ts";
import { addRedisTlsFlags } from "../simulate/redis-flags.ts";
import type { SimulateFlags } from "../simulate/run.ts";
import { examples } from "../usage.ts";

const EXAMPLES = examples(
  ["simulate --deals 100000", "the share that can be won"],
  ["simulate --player greedy,./mine.js", "compare two players"],
  ["simulate --player expert -- python3 p.py", "a player in any language"],
  ['simulate --position "KH QS / 7C 6D"', "the futures of a position"],
  ["simulate --piles 7-12 --report r.html", "a sweep, with charts"],
  ["simulate --deals 1e9 --checkpoint run", "a run that can be resumed"],
);

export function addSimulateCommand(program: Command): void {
  const command = program
    .command("simulate")
    .description("play many deals, and report the odds")
    .usage("[options] [-- command...]")
    .argument("[command...]", "a player in any language: the program to start, and its arguments");
  addDealFlags(command.optionsGroup("Which deals:"));
  addSettingFlags(command.optionsGroup("How they are played (a list, such as 7-12 or greedy,expert, makes a sweep):"));
  addRunFlags(command.optionsGroup("Where the work and the results go:"));
  addRedisTlsFlags(command);
  command.addHelpText("after", EXAMPLES).action(async (words: string[], flags: SimulateFlags) => {
    checkDashes(command, words);
    const { runSimulateCommand } = await import("../simulate/run.ts");
    await runSimulateCommand(flags, words);
  });
}

/** A stray word, such as a number of deals, must not be started as a program. */
function checkDashes(command: Command, words: readonly string[]): void {
  const typed = command.parent?.args ?? [];
  const afterDashes = typed.includes("--") ? typed.length - typed.indexOf("--") - 1 : 0;
  if (words.length > afterDashes)
    command.error(`${quote(words[0])} follows no flag. A player's program goes last, after --`);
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
    )
    .addOption(positionFlag().conflicts(["file", "saveGames"]));
}

function addSettingFlags(command: Command): void {
  command
    .option("--rules <names>", `${RULE_SET_NAMES.join(", ")}, or all (default: ${DEFAULT_RULE_SET})`, parseRulesList)
    .option("--piles <n>", `number of piles, 1 to ${MAX_PILES} (default: ${DEFAULT_PILES})`, parsePilesList)
    .option(
      "--player <names>",
      `${PLAYER_NAMES.join(", ")}, or your own, as ./mine.js or ./mine.js:depth=3 (default: solver)`,
      parseList,
    )
    .addOption(engineFlag())
    .addOption(budgetFlag())
    .option("--seed <n>", "seeds the random player and your own", parseSeed, 0)
    .option(
      "--player-timeout <seconds>",
      "how long your own player may take between two draws, or a program for one answer",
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
    .option("--losses", "find out why and where each game was lost")
    .option("--save-games <file.jsonl>", "write a saved game for each deal, one a line")
    .option("--report <file.html>", "write a page with charts")
    .addOption(formatFlag());
}

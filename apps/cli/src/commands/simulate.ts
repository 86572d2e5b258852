import { quote } from "@corner-suite/engine/errors";
import {
  DEAL_OPTIONS,
  FINDING_OPTIONS,
  OUTPUT_OPTIONS,
  PLAY_OPTIONS,
  SWEPT_OPTIONS,
} from "@corner-suite/simulation/options";
import { type Command, Option } from "commander";
import { formatFlag } from "../flags.ts";
import { addFlags, addTlsFlags } from "../simulate/option-flags.ts";
import type { SimulateFlags } from "../simulate/run.ts";
import { examples } from "../usage.ts";

const EXAMPLES = examples(
  ["simulate --deals 100000", "the share that can be won"],
  ["simulate --player greedy,./mine.js", "compare two players"],
  ["simulate --player expert -- python3 p.py", "a player in any language"],
  ['simulate --position "KH QS / 7C 6D"', "the futures of a position"],
  ["simulate --piles 7-12 --report r.html", "a sweep, with charts"],
  ["simulate --best --player expert", "against the best scores"],
  ["simulate --deals 1e9 --checkpoint run", "a run that can be resumed"],
);

export function addSimulateCommand(program: Command): void {
  const command = program
    .command("simulate")
    .description("play many deals, and report the odds")
    .usage("[options] [-- command...]")
    .argument("[command...]", "a player in any language: the program to start, and its arguments");
  const file = new Option("--file <file>", "the deals in this file; - is standard input");
  addFlags(command.optionsGroup("Which deals:"), DEAL_OPTIONS).addOption(file.conflicts(Object.keys(DEAL_OPTIONS)));
  command.optionsGroup("How they are played (a list, such as 7-12 or greedy,expert, makes a sweep):");
  addFlags(command, { ...SWEPT_OPTIONS, ...PLAY_OPTIONS });
  addFlags(command.optionsGroup("What else is found out:"), FINDING_OPTIONS);
  addFlags(command.optionsGroup("Where the work and the results go:"), OUTPUT_OPTIONS)
    .option("--report <file.html>", "write a page with charts")
    .addOption(formatFlag(["text", "json", "csv"]));
  addTlsFlags(command);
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

import { flagOf, type Options, TLS_OPTIONS } from "@corner-suite/simulation/options";
import { type Command, Option } from "commander";
import { parseList, parsePilesList, parseRulesList } from "./lists.ts";

const LISTS: Readonly<Record<string, (text: string) => unknown>> = {
  rules: parseRulesList,
  piles: parsePilesList,
  player: parseList,
};

/** Adds the flags of a table of options. The simulation checks what they say, and fills in the defaults. */
export function addFlags(command: Command, table: Options): Command {
  for (const [name, { flag, default: usual }] of Object.entries(table)) {
    if (flag === undefined) continue;
    const [argument, help] = flag;
    const description = usual === undefined ? help : `${help} (default: ${usual})`;
    command.addOption(new Option(`${flagOf(name)} ${argument}`.trim(), description).argParser(LISTS[name]));
  }
  return command;
}

export function addTlsFlags(command: Command): void {
  addFlags(command.optionsGroup("For a rediss:// URL:"), TLS_OPTIONS);
}

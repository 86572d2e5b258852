import type { GameRecord } from "@corner-suite/engine";
import type { Command, Option } from "commander";
import { budgetFlag, engineFlag, formatFlag, pilesFlag, rulesFlag } from "./flags.ts";
import { printMessage } from "./output.ts";

export function commonFlags(): Option[] {
  return [rulesFlag(), pilesFlag(), engineFlag(), formatFlag(), budgetFlag()];
}

/** Lets a script pass the same flags to every command. One that a command has no use for is checked, with a note. */
export function acceptCommonFlags(command: Command): void {
  const unused = commonFlags().filter(({ long }) => !command.options.some((own) => own.long === long));
  for (const flag of unused) command.addOption(flag.default(undefined).hideHelp());
  command.hook("preAction", () => {
    const given = unused.filter((flag) => command.getOptionValue(flag.attributeName()) !== undefined);
    for (const { long } of given) printMessage(`${long} has no effect on ${command.name()}.`);
  });
}

/** A saved game has its own rules, so flags that ask for others get a note. */
export function noteRulesOfFile(command: Command, record: GameRecord): void {
  for (const name of ["rules", "piles"] as const) {
    if (command.getOptionValueSource(name) !== "cli" || command.getOptionValue(name) === record[name]) continue;
    printMessage(`--${name} has no effect on a saved game, whose ${name} are ${record[name]}.`);
  }
}

/** Moves common flags from before the command's name to after it. */
export function commandFirst(args: readonly string[]): string[] {
  const names = commonFlags().map(({ long }) => long);
  let index = 0;
  while (names.includes(args[index]?.split("=")[0])) index += args[index].includes("=") ? 1 : 2;
  if (index >= args.length) return [];
  return [args[index], ...args.slice(0, index), ...args.slice(index + 1)];
}

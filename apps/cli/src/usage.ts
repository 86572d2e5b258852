import { InputError, listWords } from "@corner-suite/engine/errors";
import type { Command, CommanderError } from "commander";

/** Turns Commander's complaints about a command into errors that list the valid choices. */
export function explainMistakes(command: Command): void {
  command.configureOutput({ outputError: () => {} }).exitOverride((error) => {
    const hasPrinted = error.exitCode === 0 || error.code === "commander.help";
    throw hasPrinted ? error : new InputError("bad-usage", `${sentenceOf(error)}\n${advice(command, error)}`);
  });
}

function sentenceOf({ message }: CommanderError): string {
  const [complaint, suggestion = ""] = message.replace(/^error: /, "").split("\n(");
  const sentence = `${complaint[0].toUpperCase()}${complaint.slice(1).replace(/\.?$/, ".")} ${suggestion.slice(0, -1)}`;
  return sentence.trim().replace(/\p{Cc}/gu, "\ufffd");
}

function advice(command: Command, { code }: CommanderError): string {
  if (!command.parent) {
    const names = command.commands.map((subcommand) => subcommand.name());
    return `The commands are ${listWords(names)}. See ${command.name()} --help.`;
  }
  const name = `${command.parent.name()} ${command.name()}`;
  if (code !== "commander.unknownOption") return `Usage: ${name} ${command.usage()}. See ${name} --help.`;
  const flags = command.createHelp().visibleOptions(command);
  return `The flags of ${command.name()} are ${listWords(flags.map((flag) => flag.long ?? flag.flags))}.`;
}

/** Text for the end of a command's help: pairs of arguments and what they do. */
export function examples(...pairs: readonly (readonly [string, string])[]): string {
  const width = Math.max(...pairs.map(([args]) => args.length));
  return `\nExamples:\n${pairs.map(([args, effect]) => `  corner-suite ${args.padEnd(width)}  ${effect}`).join("\n")}`;
}

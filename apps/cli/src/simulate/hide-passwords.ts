import type { Command } from "commander";

/** A usage error repeats the word that it could not place, and that may be a URL with a password in it. */
export function hidePasswords(command: Command): Command {
  const fail = command.error.bind(command);
  command.error = (message, options): never => fail(message.replace(/(\w+:\/\/).*@/g, "$1***@"), options);
  return command;
}

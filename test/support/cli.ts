import { fileURLToPath } from "node:url";
import { startProgram } from "./shell.ts";

export const CLI = fileURLToPath(new URL("../../dist/cli.js", import.meta.url));

/** Starts the built command. `done` gives its exit status and all that it printed. */
export function startCli(args, options = {}) {
  return startProgram(process.execPath, [CLI, ...args], options);
}

/** Runs the built command to its end. */
export function runCli(args, { input = "", ...options } = {}) {
  const { child, done } = startCli(args, options);
  // A command that refuses its input may end before it has read it all.
  child.stdin.on("error", () => {}).end(input);
  return done;
}

export function jsonLines(text) {
  return text
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));
}

import { spawn } from "node:child_process";
import { fileURLToPath } from "node:url";

export const CLI = fileURLToPath(new URL("../../dist/cli.js", import.meta.url));

/** Starts the built command. `done` gives its exit status and all that it printed. */
export function startCli(args, options = {}) {
  const child = spawn(process.execPath, [CLI, ...args], options);
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) {
    child[name].setEncoding("utf8").on("data", (text) => {
      output[name] += text;
    });
  }
  const done = new Promise((resolve) => child.on("close", (status, signal) => resolve({ status, signal, ...output })));
  return { child, output, done };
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

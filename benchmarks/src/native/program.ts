import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { CornerSuiteError } from "@corner-suite/engine";
import { Child } from "@corner-suite/protocol/child";
import { onExit } from "signal-exit";
import { secondsSince } from "../clock.ts";

const MOST_OUTPUT_CHARACTERS = 256 * 1024 * 1024;
const LONGEST_EXCERPT = 200;

export interface ProgramOutput {
  readonly stdout: string;
  readonly stderr: string;
  /** By the wall, from its start to its end. */
  readonly seconds: number;
}

/** Runs a program in a new folder that holds these files. Neither outlasts the call, even if a signal ends it. */
export async function runProgram(
  path: string,
  args: readonly string[],
  files: Readonly<Record<string, string>> = {},
): Promise<ProgramOutput> {
  const folder = mkdtempSync(join(tmpdir(), "corner-suite-"));
  const removeFolder = (): void => rmSync(folder, { recursive: true, force: true });
  const forgetOnExit = onExit(removeFolder, { alwaysLast: true });
  let child: Child | undefined;
  try {
    for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
    const began = performance.now();
    child = new Child([path, ...args], folder);
    const stdout = await outputOf(path, child);
    const end = await child.ended;
    const seconds = secondsSince(began);
    await child.stop();
    const { pid, exitCode, signalCode } = child.process;
    if (exitCode === 0) return { stdout, stderr: child.stderr, seconds };
    throw programError(path, pid ? `ended with ${signalCode ?? `status ${exitCode}`}` : end, child.stderr);
  } finally {
    await child?.stop();
    forgetOnExit();
    removeFolder();
  }
}

async function outputOf(path: string, { process: { stdin, stdout } }: Child): Promise<string> {
  stdin.end();
  let output = "";
  for await (const text of stdout.setEncoding("utf8")) {
    output += text;
    if (output.length > MOST_OUTPUT_CHARACTERS) throw programError(path, "flooded its output", text);
  }
  return output;
}

/** An error that quotes the last line of what the program printed. */
export function programError(path: string, complaint: string, output: string): CornerSuiteError {
  const line = output.trim().split("\n").at(-1)?.slice(0, LONGEST_EXCERPT);
  const excerpt = line ? `It printed ${JSON.stringify(line)}.` : "It printed nothing.";
  return new CornerSuiteError("program-failed", `${path} ${complaint}. ${excerpt}`);
}

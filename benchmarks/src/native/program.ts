import { type ChildProcess, execFile } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { access, constants, stat } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { promisify } from "node:util";
import { CornerSuiteError, InputError } from "@corner-suite/engine";
import { secondsSince } from "../clock.ts";

const SIGNALS = ["SIGINT", "SIGTERM"] as const;
const MOST_OUTPUT_BYTES = 256 * 1024 * 1024;
const LONGEST_EXCERPT = 200;

export interface ProgramOutput {
  readonly stdout: string;
  readonly stderr: string;
  /** By the wall, from its start to its end. */
  readonly seconds: number;
}

/** The full path of a program that can be run, so that a bare name is never looked up on the PATH. */
export async function checkProgram(flag: string, path: string): Promise<string> {
  const refuse = (reason: string): never => {
    throw new InputError("bad-program", `Cannot run ${JSON.stringify(path)} for --${flag}: ${reason}.`);
  };
  const file = await stat(path).catch(() => refuse("there is no such file"));
  if (!file.isFile()) refuse("it is not a file");
  await access(path, constants.X_OK).catch(() => refuse("it is not executable. Give the path of the built program"));
  return resolve(path);
}

/** Runs a program in a new folder that holds these files. Neither outlasts the call, even if a signal ends it. */
export async function runProgram(
  path: string,
  args: readonly string[],
  files: Readonly<Record<string, string>> = {},
): Promise<ProgramOutput> {
  const folder = mkdtempSync(join(tmpdir(), "corner-suite-"));
  let child: ChildProcess | undefined;
  const cleanUp = (signal?: NodeJS.Signals): void => {
    child?.kill("SIGKILL");
    rmSync(folder, { recursive: true, force: true });
    for (const name of SIGNALS) process.off(name, cleanUp);
    if (signal) process.kill(process.pid, signal);
  };
  for (const name of SIGNALS) process.on(name, cleanUp);
  try {
    for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
    const began = performance.now();
    const running = promisify(execFile)(path, args, { cwd: folder, maxBuffer: MOST_OUTPUT_BYTES });
    child = running.child;
    child.stdin?.end();
    return { ...(await running), seconds: secondsSince(began) };
  } catch (cause) {
    const { code, signal, stderr = "" } = cause as { code?: number | string; signal?: string; stderr?: string };
    throw programError(path, `ended with ${signal ?? (typeof code === "number" ? `status ${code}` : code)}`, stderr);
  } finally {
    cleanUp();
  }
}

/** An error that quotes the last line of what the program printed. */
export function programError(path: string, complaint: string, output: string): CornerSuiteError {
  const line = output.trim().split("\n").at(-1)?.slice(0, LONGEST_EXCERPT);
  const excerpt = line ? `It printed ${JSON.stringify(line)}.` : "It printed nothing.";
  return new CornerSuiteError("program-failed", `${path} ${complaint}. ${excerpt}`);
}

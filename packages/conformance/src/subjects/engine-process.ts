import { type ChildProcessWithoutNullStreams, spawn, spawnSync } from "node:child_process";
import { onExit } from "signal-exit";
import { type Line, readLines } from "../protocol/lines.ts";

export const TIMED_OUT: unique symbol = Symbol("timed out");

const STDERR_TAIL_CHARACTERS = 2000;
/** How long a process that has been killed, or has closed its output, gets to be gone. */
const GRACE_SECONDS = 2;
const IS_WINDOWS = process.platform === "win32";

export async function within<T>(seconds: number, promise: Promise<T>): Promise<T | typeof TIMED_OUT> {
  let timer: NodeJS.Timeout | undefined;
  const timeout = new Promise<typeof TIMED_OUT>((resolve) => {
    timer = setTimeout(resolve, seconds * 1000, TIMED_OUT);
  });
  try {
    return await Promise.race([promise, timeout]);
  } finally {
    clearTimeout(timer);
  }
}

/** One run of an engine command. It leads a process group, so that whatever it starts can be ended with it. */
export class EngineProcess {
  /** How the process ended, as the end of a sentence about it. */
  readonly ended: Promise<string>;
  stderr = "";
  private readonly child: ChildProcessWithoutNullStreams;
  private readonly lines: AsyncGenerator<Line, void>;
  private readonly closed: Promise<unknown>;
  private readonly forgetOnExit: () => void;
  private isKilled = false;

  constructor([program, ...args]: readonly string[], cwd: string | undefined) {
    this.child = spawn(program, args, { cwd, detached: !IS_WINDOWS, windowsHide: true });
    this.forgetOnExit = onExit(() => this.kill());
    this.lines = readLines(this.child.stdout);
    this.closed = new Promise((resolve) => this.child.once("close", resolve));
    this.ended = new Promise((resolve) => {
      this.child.on("error", (error) => resolve(`could not be started (${describeStartError(program, error)})`));
      this.child.once("exit", (status, signal) => {
        // A child that outlives it would keep its output open.
        this.kill();
        resolve(signal ? `was killed by ${signal}` : `exited with status ${status}`);
      });
    });
    // A write to an engine that has gone shows as the end of its output.
    this.child.stdin.on("error", () => {});
    this.child.stderr.setEncoding("utf8").on("data", (text: string) => {
      this.stderr = (this.stderr + text).slice(-STDERR_TAIL_CHARACTERS);
    });
  }

  writeLine(line: string): void {
    this.child.stdin.write(`${line}\n`);
  }

  endInput(): void {
    this.child.stdin.end();
  }

  /** The next line of output, or null at its end. Nothing is read ahead, so a flood fills only the pipe. */
  async readLine(): Promise<Line | null> {
    const next = await this.lines.next().catch(() => null);
    return next?.value ?? null;
  }

  /** Why the output has ended. */
  async reasonForSilence(): Promise<string> {
    const reason = await within(GRACE_SECONDS, this.ended);
    return reason === TIMED_OUT ? "closed its standard output" : reason;
  }

  async stop(): Promise<void> {
    this.kill();
    this.child.stdin.destroy();
    this.child.stdout.destroy();
    // Its last words may still be in the pipe.
    await within(GRACE_SECONDS, this.closed);
    this.child.stderr.destroy();
    this.forgetOnExit();
  }

  private kill(): void {
    const { pid, exitCode } = this.child;
    // Once the group is gone, its number may be given to another process.
    if (pid === undefined || this.isKilled) return;
    this.isKilled = true;
    try {
      if (!IS_WINDOWS) process.kill(-pid, "SIGKILL");
      else if (exitCode === null) spawnSync("taskkill", ["/pid", String(pid), "/t", "/f"]);
    } catch {
      // The group has ended by itself.
    }
  }
}

function describeStartError(program: string, { code, message }: NodeJS.ErrnoException): string {
  if (code === "EACCES") return `${program} is not executable`;
  if (code !== "ENOENT") return message;
  return `${program} was not found${/\s/.test(program) ? "; give the program and each argument as separate words" : ""}`;
}

import { type ChildProcess, type ChildProcessWithoutNullStreams, spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
// Node's own spawn cannot start a .cmd or .bat file on Windows.
import { spawn } from "cross-spawn";
import { onExit } from "signal-exit";

export const TIMED_OUT: unique symbol = Symbol("timed out");

const STDERR_TAIL_CHARACTERS = 2000;
/** How long a process that has been killed, or has closed its output, gets to be gone. */
export const GRACE_SECONDS = 2;
const IS_WINDOWS = process.platform === "win32";

export function within<T>(seconds: number, promise: Promise<T>): Promise<T | typeof TIMED_OUT> {
  return new Promise((resolve, reject) => {
    // If this thread was busy, what is awaited may lie unread in a pipe. Pipes are read before immediates run.
    const timer = setTimeout(() => setImmediate(resolve, TIMED_OUT), seconds * 1000);
    promise.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** One run of a program. It leads a process group, so that whatever it starts is ended with it. */
export class Child {
  readonly process: ChildProcessWithoutNullStreams;
  /** The end of its standard error. */
  stderr = "";
  /** How it ended, as the end of a sentence about it. */
  readonly ended: Promise<string>;
  private readonly closed: Promise<unknown>;
  private readonly guard: ChildProcess | undefined;
  private readonly forgetOnExit: () => void;
  private isKilled = false;

  constructor([program, ...args]: readonly string[], cwd: string | undefined) {
    this.process = spawn(program, args, { cwd, detached: !IS_WINDOWS, windowsHide: true });
    this.guard = this.process.pid && !IS_WINDOWS ? startGuard(this.process.pid) : undefined;
    this.forgetOnExit = onExit(() => this.kill());
    this.closed = new Promise((resolve) => this.process.once("close", resolve));
    this.ended = new Promise((resolve) => {
      this.process.on("error", (error) => resolve(`could not be started (${describeStartError(program, cwd, error)})`));
      this.process.once("exit", (status, signal) => {
        // A child that outlives it would keep its output open.
        this.kill();
        resolve(signal ? `was killed by ${signal}` : `exited with status ${status}`);
      });
    });
    // A write to a program that has gone shows as the end of its output.
    this.process.stdin.on("error", () => {});
    this.process.stderr.setEncoding("utf8").on("data", (text: string) => {
      this.stderr = (this.stderr + text).slice(-STDERR_TAIL_CHARACTERS);
    });
  }

  async stop(): Promise<void> {
    this.kill();
    this.process.stdin.destroy();
    this.process.stdout.destroy();
    // Its last words may still be in the pipe.
    await within(GRACE_SECONDS, this.closed);
    this.process.stderr.destroy();
    this.forgetOnExit();
  }

  private kill(): void {
    const { pid, exitCode } = this.process;
    // Once the group is gone, its number may be given to another process.
    if (pid === undefined || this.isKilled) return;
    this.isKilled = true;
    try {
      if (!IS_WINDOWS) process.kill(-pid, "SIGKILL");
      else if (exitCode === null) spawnSync("taskkill", ["/pid", String(pid), "/t", "/f"]);
    } catch {
      // The group has ended by itself.
    }
    if (this.guard?.pid) this.guard.kill("SIGKILL");
  }
}

/** No handler runs when Node is killed outright or a thread is terminated, but their pipes close. */
function startGuard(group: number): ChildProcess {
  const script = `read -r _; kill -s KILL -- -${group}`;
  return spawn("/bin/sh", ["-c", script], { detached: true, stdio: ["pipe", "ignore", "ignore"] }).on(
    "error",
    () => {},
  );
}

function describeStartError(
  program: string,
  cwd: string | undefined,
  { code, message }: NodeJS.ErrnoException,
): string {
  if (cwd && !existsSync(cwd)) return `there is no folder ${cwd}`;
  if (code === "EACCES") return `${program} is not executable`;
  if (code !== "ENOENT") return message;
  return `${program} was not found${/\s/.test(program) ? "; give the program and each argument as separate words" : ""}`;
}

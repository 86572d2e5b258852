import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { onTestFinished, vi } from "vitest";
import { startCli } from "#test/cli";

/** A result without the two fields that depend on the clock. */
export function timeless({ seconds: _seconds, dealsPerSecond: _speed, ...rest }) {
  return rest;
}

/** Waits, for as long as a loaded machine may need, until a condition holds. */
export function until(condition, interval = 25) {
  return vi.waitUntil(condition, { timeout: 90_000, interval });
}

/** Writes a module into a folder, and gives its path. */
export function writeModule(folder, name, code) {
  const path = join(folder, `${name}.mjs`);
  writeFileSync(path, code);
  return path;
}

/** Options that stop a run as soon as it has merged its first chunk. */
export function stopEarly() {
  const controller = new AbortController();
  return { signal: controller.signal, onProgress: () => controller.abort() };
}

/** The error that a promise fails with. */
export function failureOf(promise) {
  return promise.then(
    () => Promise.reject(new Error("It did not fail.")),
    (error) => error,
  );
}

/** Starts the command for the length of one test. `says` waits for a message of it. */
export function startCommand(args, env) {
  const command = startCli(args, { env: { ...process.env, ...env } });
  const kill = (signal = "SIGKILL") => {
    command.child.kill(signal);
    return command.done;
  };
  onTestFinished(() => kill());
  return { ...command, kill, says: (words) => until(() => command.output.stderr.includes(words)) };
}

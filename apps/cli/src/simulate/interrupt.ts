import { constants } from "node:os";

const SIGNALS = ["SIGINT", "SIGTERM"] as const;
/** npm passes a Ctrl-C on to its child, which so gets it twice. Only a later one is the person's second. */
const ECHO_MS = 1000;

/** The exit status that a shell gives a program ended by the signal that caused this abort. */
export function statusAfter(signal: AbortSignal): number {
  return 128 + constants.signals[signal.reason as (typeof SIGNALS)[number]];
}

/** Runs some work with a signal that Ctrl-C or `kill` aborts. A second Ctrl-C ends the program at once. */
export async function untilInterrupted<T>(work: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const controller = new AbortController();
  let firstAt: number | undefined;
  const interrupt = (name: NodeJS.Signals): void => {
    firstAt ??= performance.now();
    controller.abort(name);
    if (performance.now() - firstAt > ECHO_MS) process.exit(statusAfter(controller.signal));
  };
  for (const name of SIGNALS) process.on(name, interrupt);
  try {
    return await work(controller.signal);
  } finally {
    if (!controller.signal.aborted) for (const name of SIGNALS) process.off(name, interrupt);
  }
}

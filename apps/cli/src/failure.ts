import { InputError } from "@corner-suite/engine/errors";
import { CommanderError } from "commander";
import { printMessage } from "./output.ts";

const EXIT_FAILED = 1;
const EXIT_BAD_INPUT = 2;

/** Tells the person what went wrong, without a stack trace, and sets the exit status. */
export function reportFailure(error: unknown): void {
  // Commander ends this way when it has printed the help or the version.
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : EXIT_BAD_INPUT;
    return;
  }
  if (error instanceof Error)
    printMessage((process.env.CORNER_SUITE_DEBUG && error.stack) || error.message || `${error}`);
  else printMessage(String(error));
  process.exitCode = error instanceof InputError ? EXIT_BAD_INPUT : EXIT_FAILED;
}

/** Handles the errors that no command can catch: those of its output, and those thrown from callbacks. */
export function exitOnStrayErrors(): void {
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    // A reader such as `head` has all that it wants.
    const isClosedPipe = error.code === "EPIPE" || error.code === "ECONNRESET";
    if (!isClosedPipe) reportFailure(new Error(`Cannot write to standard output: ${error.message}.`));
    process.exit();
  });
  // The results still matter when nobody reads the messages.
  process.stderr.on("error", () => {});
  process.on("uncaughtException", (error) => {
    reportFailure(error);
    process.exit();
  });
}

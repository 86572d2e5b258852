import { InputError } from "@corner-suite/engine/errors";

/** A fault whose place in the file is known. */
export class LineFault extends InputError {
  readonly line: number;

  constructor(line: number, message: string, code = "bad-deal-file") {
    super(code, message);
    this.line = line;
  }
}

/** A fault in a piece of text. Whoever reads the line adds its number, with `onLine`. */
export function fault(message: string): InputError {
  return new InputError("bad-deal-file", message);
}

export function onLine<Result>(line: number, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    const lacksLine = error instanceof InputError && !(error instanceof LineFault);
    throw lacksLine ? new LineFault(line, error.message, error.code) : error;
  }
}

/** What `read` gives, or nothing if it refuses its input. */
export function attempt<Result>(read: () => Result): Result | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

export const FROM_A_POSITION =
  "These results come from a position, so they name no whole deals. Give their numbers to a command with that --position.";

import { writeSync } from "node:fs";
import { codeOf } from "../../storage/files.ts";

const STANDARD_ERROR = 2;
const FULL_PIPE_PAUSE_MS = 5;

/**
 * Sends all that this thread prints straight to standard error, clear of the results. Node would pass it to the main
 * thread bit by bit, which stops when a player never returns, and loses the lines that would show why.
 */
export function printStraightToStandardError(): void {
  process.stdout.write = process.stderr.write = (text: string | Uint8Array, ...rest: unknown[]): boolean => {
    const encoding = rest.find((option) => typeof option === "string") as BufferEncoding | undefined;
    writeAll(typeof text === "string" ? Buffer.from(text, encoding) : text);
    const done = rest.at(-1);
    if (typeof done === "function") process.nextTick(done);
    return true;
  };
}

function writeAll(bytes: Uint8Array): void {
  for (let written = 0; written < bytes.length; ) {
    try {
      written += writeSync(STANDARD_ERROR, bytes, written);
    } catch (error) {
      // The results still matter when nobody reads the messages.
      if (codeOf(error) !== "EAGAIN") return;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, FULL_PIPE_PAUSE_MS);
    }
  }
}

import { MAX_LINE_BYTES } from "./messages.ts";

export const TOO_LONG: unique symbol = Symbol("line too long");
export type Line = string | typeof TOO_LONG;

const NEWLINE = 0x0a;

/**
 * The lines of a stream, in bounded memory, which `node:readline` does not promise.
 * A line past the limit is reported as soon as it gets there, and the rest of it is dropped.
 */
export async function* readLines(input: AsyncIterable<Buffer>): AsyncGenerator<Line, void, undefined> {
  let parts: Buffer[] = [];
  let size = 0;
  for await (const chunk of input) {
    for (let start = 0; start < chunk.length; ) {
      const newline = chunk.indexOf(NEWLINE, start);
      const end = newline < 0 ? chunk.length : newline;
      const wasShort = size <= MAX_LINE_BYTES;
      size += end - start;
      if (size <= MAX_LINE_BYTES) parts.push(chunk.subarray(start, end));
      else if (wasShort) yield TOO_LONG;
      if (newline < 0) break;
      if (size <= MAX_LINE_BYTES) yield Buffer.concat(parts).toString();
      parts = [];
      size = 0;
      start = newline + 1;
    }
  }
  if (size > 0 && size <= MAX_LINE_BYTES) yield Buffer.concat(parts).toString();
}

/** Gives nothing for a line that is not JSON. */
export function parseJson(line: string): unknown {
  try {
    // Trimming also takes off the byte order mark that some runtimes write.
    return JSON.parse(line.trim());
  } catch {
    return undefined;
  }
}

import { quote } from "@corner-suite/engine/errors";
import { LineFault } from "./faults.ts";
import type { Line } from "./lines.ts";

/** A bracket or a colon, or a value as it was written: `JSON.parse` would round a long number, and forget its line. */
export interface Token {
  readonly text: string;
  readonly isMark: boolean;
  readonly line: number;
}

// The 52 cards of a list, as programs write them, make one token: most of a large file is such lists.
const TOKEN =
  /[\s,]+|(?:\/\/|#|```|~~~).*|([[\]{}:])|((?<=\[)(?:"[A2-9TJQK][CDHS]", ?){51}"[A2-9TJQK][CDHS]"(?=\]))|(["'])|([^\s,[\]{}:"']+)/y;

/** Takes JSON as people leave it: with comments, single quotes, and commas to spare. */
export function* jsonTokens(lines: Iterable<Line>): Generator<Token, void, undefined> {
  for (const { text, number: line } of lines) {
    for (let offset = 0; offset < text.length; ) {
      TOKEN.lastIndex = offset;
      const [whole, mark, deal, opening, bare] = TOKEN.exec(text) as RegExpExecArray;
      const end = opening ? endOfString(text, offset, line) : offset + whole.length;
      if (bare && /^0\d/.test(bare)) {
        const around = quote(text.slice(Math.max(0, offset - 4), end));
        throw new LineFault(line, `${around} is not JSON. Write numbers without separators or leading zeros.`);
      }
      if (opening) yield { text: unescaped(text.slice(offset + 1, end - 1)), isMark: false, line };
      else if (deal) yield { text: deal.slice(1, -1).replace(/", ?"/g, " "), isMark: false, line };
      else if (mark ?? bare) yield { text: whole, isMark: mark !== undefined, line };
      offset = end;
    }
  }
}

function endOfString(text: string, start: number, line: number): number {
  for (let offset = start + 1; offset < text.length; offset++) {
    if (text[offset] === "\\") offset++;
    else if (text[offset] === text[start]) return offset + 1;
  }
  throw new LineFault(line, `The quote before ${quote(text.slice(start + 1))} does not close.`);
}

function unescaped(text: string): string {
  if (!text.includes("\\")) return text;
  return text
    .replace(/\\u([\da-f]{4})/gi, (_, code) => String.fromCharCode(Number.parseInt(code, 16)))
    .replace(/\\[nrt]|\ufe0f|\u00a0/g, " ");
}

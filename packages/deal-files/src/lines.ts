import { stripVTControlCharacters } from "node:util";
import { LineFault } from "./faults.ts";
import { MAX_LINE_LENGTH } from "./limits.ts";

/** A line that is not blank, without the spaces around it. */
export interface Line {
  readonly text: string;
  /** Counting from 1. */
  readonly number: number;
  /** Where the line starts in the whole text. */
  readonly offset: number;
}

const FULL_WIDTH_OFFSET = 0xfee0;
const INVISIBLE = /\p{Cf}|\ufe0e|\ufe0f/gu;
const PADDING = /(?<!\0)\0+$/;
const DOS_END_OF_FILE = "\x1a";

/** Removes the differences that one cannot see, or that come from the keyboard or the system. */
export function cleanText(text: string): string {
  const lined = text.replace(/\r{1,2}\n|[\r\u0085\u2028\u2029]/g, "\n");
  checkLineLengths(lined);
  // Unicode's own compatibility forms go too far: they would turn 6² into 62.
  return (lined.includes("\x1b") ? stripVTControlCharacters(lined) : lined)
    .replaceAll(DOS_END_OF_FILE, " ")
    .replace(INVISIBLE, "")
    .replace(PADDING, "")
    .replace(/[！-～]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - FULL_WIDTH_OFFSET))
    .replaceAll("、", ", ")
    .replace(/[│┃║┆]/g, "|")
    .replace(/[^\S\t\n ]/g, " ");
}

function checkLineLengths(text: string): void {
  for (let start = 0, line = 1; text.length - start > MAX_LINE_LENGTH; line++) {
    const end = endOfLine(text, start);
    if (end - start > MAX_LINE_LENGTH) {
      const limit = MAX_LINE_LENGTH.toLocaleString("en");
      throw new LineFault(
        line,
        `The line is longer than the limit of ${limit} characters. Put each deal on its own line.`,
      );
    }
    start = end + 1;
  }
}

export function endOfLine(text: string, start: number): number {
  const end = text.indexOf("\n", start);
  return end < 0 ? text.length : end;
}

/** The lines of clean text, from its start or from a given line. */
export function* linesOf(text: string, first?: Line): Generator<Line, void, undefined> {
  for (let offset = first?.offset ?? 0, number = first?.number ?? 1; offset < text.length; number++) {
    const end = endOfLine(text, offset);
    const content = text.slice(offset, end).trim();
    if (content !== "") yield { text: content, number, offset };
    offset = end + 1;
  }
}

// A spreadsheet's #N/A stands where a deal was, and the # of "Deal #6" belongs to the number.
const COMMENT = /(?<![^\s,;])(?:\/\/|#(?!N\/A|[A-Z/0]{3,6}[!?]|\d))|(?<=[\dCDHS])#(?!\d)|(?<=[\dCDHS]\s{1,9})#/i;
const NUMBER_SIGN = /\b(deal|game|seed) ?# ?(?=\d)/gi;

export function withoutComment(text: string): string {
  if (!text.includes("#") && !text.includes("//")) return text;
  const plain = text.replace(NUMBER_SIGN, "$1 ");
  const start = plain.search(COMMENT);
  return start < 0 ? plain : plain.slice(0, start).trimEnd();
}

/** Whether a line is only a code fence, a rule, brackets or separators. */
export function isDecoration(text: string): boolean {
  return /^(?:(?:```|~~~) ?[a-z]*|[\s\-–—=_*~+:|,;"'()[\]{}\u2500-\u257f]*)$/i.test(text);
}

import { InputError, quote } from "@corner-suite/engine/errors";
import type { DealEntry } from "./deal-list.ts";
import { attempt, FROM_A_POSITION, LineFault } from "./faults.ts";
import { readJson, startsJson } from "./json.ts";
import { cleanText, type Line, linesOf } from "./lines.ts";
import { roleOf } from "./names.ts";
import { parsePlainLine } from "./plain-line.ts";
import { readPlainText } from "./plain-text.ts";
import { readTable } from "./table.ts";
import { findHeader } from "./table-header.ts";
import { isTitle } from "./titles.ts";

export interface DealFile {
  readonly deals: DealEntry[];
  /** The lines above the deals that were taken for titles. */
  readonly titles: readonly Line[];
}

/** How many lines, blank ones aside, may come before a table's header or be titles. */
const LONGEST_PREAMBLE = 100;
/** The first column of a simulation from a position, also as a spreadsheet or a Markdown table has it. */
const COLUMN_OF_FUTURES = /^[",;|\s]{0,9}future"?(?: ?[,;|\t]| {2}| result\b|$)/i;

/** Reads a file of deals: lines of numbers and cards, a table, or JSON. Errors begin with `name` and the line. */
export function parseDealFile(text: string, name: string): DealFile {
  try {
    const file = readAnyLayout(cleanText(text));
    if (file.deals.length > 0) return file;
    const [title] = file.titles;
    if (title)
      throw new LineFault(title.number, `${quote(title.text)} is not a deal, and none follows it.`, "no-deals");
    throw new InputError("no-deals", `${name} has no deals. Write a deal number or 52 cards on each line.`);
  } catch (error) {
    if (!(error instanceof LineFault)) throw error;
    throw new InputError(error.code, `${name}, line ${error.line}: ${error.message}`);
  }
}

function readAnyLayout(text: string): DealFile {
  const preamble = [...take(linesOf(text), LONGEST_PREAMBLE)];
  const futures = preamble.find((line) => COLUMN_OF_FUTURES.test(line.text));
  if (futures) throw new LineFault(futures.number, FROM_A_POSITION);
  const header = findHeader(text, preamble);
  if (header) {
    const above = [...linesOf(text.slice(0, header.line.offset))];
    return { deals: readTable(text, header), titles: above.filter(({ text }) => !isEmpty(text)) };
  }
  const { titles, first } = splitPreamble(text);
  if (!first) return { deals: [], titles };
  if (startsJson(text.slice(first.offset))) return { deals: readJson(linesOf(text, first)), titles };
  checkNotColumns(titles.at(-1), first);
  return { deals: readPlainText(linesOf(text, first)), titles };
}

function* take(lines: Iterable<Line>, count: number): Generator<Line> {
  let taken = 0;
  for (const line of lines) {
    if (!line.text.startsWith("# ") && taken++ === count) return;
    yield line;
  }
}

/** Whether a line says nothing about deals: a comment, a heading, or the separator that Excel names in a first line. */
function isEmpty(text: string): boolean {
  return /^"?sep=.?"?$/i.test(text) || attempt(() => parsePlainLine(text))?.kind === "nothing";
}

function splitPreamble(text: string): { titles: Line[]; first?: Line } {
  const titles: Line[] = [];
  let isBelowColumnName = false;
  for (const line of linesOf(text)) {
    if (/^[[{]/.test(line.text) && startsJson(text.slice(line.offset))) return { titles, first: line };
    if (isEmpty(line.text)) continue;
    if (isBelowColumnName || titles.length === LONGEST_PREAMBLE) return { titles, first: line };
    const role = /\d/.test(line.text) ? undefined : roleOf(line.text);
    if (role) isBelowColumnName = !/s\W*$/i.test(line.text);
    else if (isTitle(line.text)) titles.push(line);
    else return { titles, first: line };
  }
  return { titles };
}

/** Refuses columns of numbers under names that do not say which of them holds the deals. */
function checkNotColumns(title: Line | undefined, first: Line): void {
  const content = attempt(() => parsePlainLine(first.text));
  if (!title || (content && (content.kind !== "numbers" || content.numbers.length === 1))) return;
  const areColumns = [/\t/, /;/, /,/, /\|/, / {2,}/].some((delimiter) => {
    const width = title.text.split(delimiter).length;
    return width > 1 && width === first.text.split(delimiter).length;
  });
  if (!areColumns) return;
  throw new LineFault(
    title.number,
    `${quote(title.text)} has no column named "deal" or "cards". Rename the one that holds them.`,
  );
}

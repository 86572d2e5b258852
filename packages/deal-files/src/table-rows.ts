// CSV libraries either refuse a space beside a quote, or build an error for each short row, which took minutes on blank lines.
import { LineFault } from "./faults.ts";
import { endOfLine, type Line } from "./lines.ts";

/** What divides the cells of a row: a character, or the spaces that line up columns. */
export type Delimiter = "\t" | ";" | "|" | "," | "  " | " ";

export interface Row {
  readonly cells: string[];
  /** The line where it starts. A quoted cell may go on to others. */
  readonly line: number;
}

export function isAligned(delimiter: Delimiter): boolean {
  return delimiter.startsWith(" ");
}

/** Splits a line at every delimiter, quoted or not. */
export function splitCells(text: string, delimiter: Delimiter): string[] {
  const cells = isAligned(delimiter) ? text.trim().split(delimiter).filter(Boolean) : text.split(delimiter);
  return cells.map((cell) => cell.trim());
}

/** The rows of a table, from a given line on. */
export function* rowsOf(text: string, first: Line, delimiter: Delimiter): Generator<Row, void, undefined> {
  for (let { offset, number: line } = first; offset < text.length; line++) {
    const content = text.slice(offset, endOfLine(text, offset));
    if (isAligned(delimiter) || !content.includes('"') || /^(?:# |\/\/)/.test(content)) {
      if (content !== "") yield { cells: splitCells(content, delimiter), line };
      offset += content.length + 1;
    } else {
      const { cells, end } = quotedRow(text, offset, delimiter, line);
      yield { cells, line };
      line += text.slice(offset, end).split("\n").length - 1;
      offset = end + 1;
    }
  }
}

function quotedRow(text: string, offset: number, delimiter: Delimiter, line: number): { cells: string[]; end: number } {
  const cells: string[] = [];
  for (let start = offset; ; ) {
    while (text[start] === " ") start++;
    const isQuoted = text[start] === '"';
    const closed = isQuoted ? afterClosingQuote(text, start, line) : start;
    let end = closed;
    while (end < text.length && text[end] !== delimiter && text[end] !== "\n") end++;
    const quoted = isQuoted ? text.slice(start + 1, closed - 1) : "";
    const rest = text.slice(closed, end);
    // A stray quote takes in the rows down to the next one, which then does not end a cell.
    if (quoted.includes("\n") && rest.trim() !== "") throw openQuote(line);
    cells.push((quoted.replaceAll('""', '"') + rest).trim());
    if (text[end] !== delimiter) return { cells, end };
    start = end + 1;
  }
}

function afterClosingQuote(text: string, opening: number, line: number): number {
  for (let at = text.indexOf('"', opening + 1); at >= 0; at = text.indexOf('"', at + 2)) {
    if (text[at + 1] !== '"') return at + 1;
  }
  throw openQuote(line);
}

function openQuote(line: number): LineFault {
  return new LineFault(line, 'A quote (") opens in this row and does not close at the end of its cell.');
}

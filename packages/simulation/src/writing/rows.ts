// The CSV that has a row for each deal and setting.
import { OUTCOMES } from "@corner-suite/engine";
import { type Cells, NONE } from "../findings/finding.ts";
import { findingsOf } from "../findings/findings.ts";
import { countOf, type Deals, isRange } from "../planning/deals.ts";
import { type FindingName, isSolver, type Setting } from "../planning/setting.ts";
import type { Played } from "../running/batch.ts";
import { type ByteWriter, bytesOf } from "./bytes.ts";

/** With the figures of each finding that its setting asks for. */
export interface Examined extends Played {
  readonly figures: Partial<Record<FindingName, unknown>>;
}

type Columns = Record<string, (examined: Examined) => Cells>;

const RESULT_COLUMNS: Columns = {
  result: ({ batch }) => ({ values: batch.outcomes, words: OUTCOMES }),
  score: ({ batch, setting }) => (isSolver(setting) ? "" : { values: batch.scores }),
  states: ({ batch, setting }) => (isSolver(setting) ? { values: batch.states } : ""),
};

/** They tell the rows of a sweep apart. */
const SETTING_COLUMNS: Columns = {
  rules: ({ setting }) => setting.rules,
  piles: ({ setting }) => `${setting.piles}`,
  player: ({ setting }) => textCell(setting.player),
};

function columnsOf(settings: readonly Setting[]): Columns {
  const columns: Columns = {
    [settings[0].position === undefined ? "deal" : "future"]: ({ deals }) => dealCells(deals),
    ...RESULT_COLUMNS,
    ...(settings.length > 1 && SETTING_COLUMNS),
  };
  for (const [name, finding] of findingsOf(...settings))
    for (const [title, cells] of Object.entries(finding.columns ?? {}))
      columns[title] = ({ figures }) => (name in figures ? cells(figures[name]) : "");
  return columns;
}

export function headerOf(settings: readonly Setting[]): Uint8Array {
  return bytesOf(`${Object.keys(columnsOf(settings)).join()}\n`);
}

/** Writes the rows of some deals, given what each setting made of them. */
export function putRows(writer: ByteWriter, examined: readonly Examined[]): void {
  const columns = Object.values(columnsOf(examined.map(({ setting }) => setting)));
  const parts = examined.flatMap((own) => partsOf(columns.map((cells) => cells(own))));
  putParts(writer, parts, countOf(examined[0].deals));
}

/** A cell that differs from deal to deal, and the text from there to the next such cell. */
interface Part {
  readonly values: ArrayLike<number>;
  readonly words: readonly Uint8Array[] | undefined;
  readonly after: Uint8Array;
}

function partsOf(row: readonly Cells[]): Part[] {
  const parts: Part[] = [];
  let after = "\n";
  for (const cells of row.toReversed()) {
    if (typeof cells !== "string")
      parts.unshift({ values: cells.values, words: cells.words?.map(bytesOf), after: bytesOf(after) });
    after = typeof cells === "string" ? `,${cells}${after}` : ",";
  }
  return parts;
}

function putParts(writer: ByteWriter, parts: readonly Part[], count: number): void {
  for (let i = 0; i < count; i++) {
    for (let part = 0; part < parts.length; part++) {
      const { values, words, after } = parts[part];
      const value = values[i];
      if (value !== NONE && words) writer.put(words[value]);
      else if (value !== NONE) writer.putNumber(value);
      writer.put(after);
    }
  }
}

function dealCells(deals: Deals): Cells {
  const values = new Float64Array(countOf(deals));
  const first = isRange(deals) ? deals.from : 0;
  for (let i = 0; i < values.length; i++) values[i] = first + i;
  return isRange(deals) ? { values } : { values, words: deals.map(String) };
}

/** Quotes text for CSV, and keeps a spreadsheet from taking it for a formula. */
export function textCell(text: string): string {
  const inert = /^[=+\-@\t\r]/.test(text) ? `'${text}` : text;
  return /[",;\t\r\n]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}

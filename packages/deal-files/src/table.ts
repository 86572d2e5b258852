import { quote } from "@corner-suite/engine/errors";
import { scanCards } from "./card-spelling.ts";
import { type Deal, type DealEntry, DealList } from "./deal-list.ts";
import { fault, onLine } from "./faults.ts";
import { isDecoration, withoutComment } from "./lines.ts";
import { parseValue, reconcile } from "./one-deal.ts";
import { type Columns, columnsOf, type Header } from "./table-header.ts";
import { isAligned, rowsOf } from "./table-rows.ts";

/** Reads the deals below a table's header, and ignores the other columns. */
export function readTable(text: string, header: Header): DealEntry[] {
  const deals = new DealList();
  const rows = rowsOf(text, header.line, header.delimiter);
  const table = tableOf({ ...header, names: rows.next().value?.cells ?? header.names });
  for (const { cells, line } of rows) {
    if (!isData(cells, table)) continue;
    const deal = onLine(line, () => dealOfRow(cells, table));
    deals.add(deal, line);
  }
  return deals.finish();
}

interface Table extends Header, Columns {
  /** The number of columns, up to the last that has a name. */
  readonly width: number;
}

function tableOf(header: Header): Table {
  return { ...header, ...columnsOf(header), width: header.names.findLastIndex(Boolean) + 1 };
}

function isData(cells: readonly string[], { names }: Table): boolean {
  const isComment = cells.length === 1 ? withoutComment(cells[0]) === "" : /^(?:#\s|\/\/)/.test(cells[0]);
  const repeatsHeader = cells.length === names.length && cells.every((cell, index) => cell === names[index]);
  return !isComment && !repeatsHeader && !cells.every(isDecoration);
}

function dealOfRow(row: readonly string[], table: Table): Deal {
  const cells = fitToHeader(row, table);
  const dealText = table.deal === undefined ? "" : withoutTrailingComment(cells[table.deal] ?? "");
  const cardsText = withoutTrailingComment(table.cards.map((index) => cells[index] ?? "").join(" ")).trim();
  const listed = cardsText === "" ? undefined : parseValue(cardsText);
  // Beside its cards, a deal may have a name in place of a number.
  const isName = listed?.cards !== undefined && /^\p{L}/u.test(dealText) && scanCards(dealText).stray !== undefined;
  const deal = reconcile(dealText === "" || isName ? undefined : parseValue(dealText), listed);
  if (deal) return deal;
  const column = quote(table.names[table.deal ?? table.cards[0]]);
  throw fault(`This row has nothing in the column ${column}. Fill it in, or remove the row.`);
}

function withoutTrailingComment(cell: string): string {
  return withoutComment(cell) || cell;
}

/** Refuses a row whose cells may have slipped from their columns. */
function fitToHeader(cells: readonly string[], { deal, cards, width, delimiter }: Table): readonly string[] {
  const used = cells.findLastIndex(Boolean) + 1;
  const column = Math.max(deal ?? 0, ...cards);
  const hasGaps = isAligned(delimiter) && column > 0 && used < width;
  if (used <= width && !hasGaps) return cells;
  const isLastColumn = column === width - 1;
  if (isLastColumn && scanCards(cells[column] ?? "").cards.length > 0) {
    return [...cells.slice(0, column), cells.slice(column).join(" ")];
  }
  if (column === 0 && !/^\d/.test(cells[1])) return cells;
  const row = quote(cells.slice(0, used).join(delimiter));
  throw fault(
    `${row} has ${used} cells, and the header names ${width}. Put quotes around a cell that holds a separator.`,
  );
}

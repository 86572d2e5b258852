import { DECK_SIZE } from "@corner-suite/engine/cards";
import { quote } from "@corner-suite/engine/errors";
import { scanCards } from "./card-spelling.ts";
import { type Deal, type DealEntry, DealList } from "./deal-list.ts";
import { fault, onLine } from "./faults.ts";
import { isDecoration, withoutComment } from "./lines.ts";
import { parseValue, reconcile } from "./one-deal.ts";
import { type Columns, columnsOf, type Header } from "./table-header.ts";
import { isAligned, type Row, rowsOf } from "./table-rows.ts";

const TOTAL = /^(?:(?:grand |sub-?)?totals?|sum|count):?$/i;

/** Reads the deals below a table's header, and ignores the other columns. */
export function readTable(text: string, header: Header): DealEntry[] {
  const deals = new DealList();
  const rows = rowsOf(text, header.line, header.delimiter);
  const table = tableOf({ ...header, names: rows.next().value?.cells ?? header.names });
  for (const { deal, listed, line } of joinCards(recordsOf(rows, table))) {
    deals.add(onLine(line, () => reconcile(deal, listed)) as Deal, line);
  }
  return deals.finish();
}

/** What a row has in its column of deals and in its columns of cards: one or both. */
interface DealRecord {
  readonly deal: Deal | undefined;
  readonly listed: Deal | undefined;
  readonly line: number;
}

function* recordsOf(rows: Iterable<Row>, table: Table): Generator<DealRecord> {
  for (const row of rows) if (isData(row.cells, table)) yield onLine(row.line, () => recordOf(row, table));
}

/** The cards beside a deal number may go on in the rows below, which repeat the number or leave it out. */
function* joinCards(records: Iterable<DealRecord>): Generator<DealRecord> {
  let open: DealRecord | undefined;
  for (const record of records) {
    const [above, more] = [open?.listed?.cards, record.listed?.cards];
    const goesOn = above && more && (!record.deal || record.deal.number === open?.deal?.number);
    if (open && !goesOn) yield open;
    const joined: DealRecord = open && goesOn ? { ...open, listed: { cards: [...above, ...more] } } : record;
    const isShort = joined.deal?.number !== undefined && (joined.listed?.cards?.length ?? DECK_SIZE) < DECK_SIZE;
    open = isShort ? joined : undefined;
    if (!open) yield joined;
  }
  if (open) yield open;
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
  // A database's shell ends a table with "(2 rows)".
  if (cells.length === 1 && /^\(\d+ rows?\)$/.test(cells[0])) return false;
  const repeatsHeader = cells.length === names.length && cells.every((cell, index) => cell === names[index]);
  return !isComment && !repeatsHeader && !cells.every(isDecoration);
}

function recordOf(row: Row, table: Table): DealRecord {
  const cells = fitToHeader(row.cells, table);
  const total = cells.slice(0, table.deal ?? 0).find((cell) => TOTAL.test(cell));
  if (total) throw fault(`${quote(total)} starts a row of totals, which would be taken for a deal. Remove the row.`);
  const dealText = table.deal === undefined ? "" : withoutTrailingComment(cells[table.deal] ?? "");
  const cardsText = withoutTrailingComment(table.cards.map((index) => cells[index] ?? "").join(" ")).trim();
  const listed = cardsText === "" ? undefined : parseValue(cardsText);
  // Beside its cards, a deal may have a name in place of a number.
  const isName = listed?.cards !== undefined && /^\p{L}/u.test(dealText) && scanCards(dealText).stray !== undefined;
  const deal = dealText === "" || isName ? undefined : parseValue(dealText);
  if (deal ?? listed) return { deal, listed, line: row.line };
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

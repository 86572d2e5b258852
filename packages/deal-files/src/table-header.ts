import { listWords, quote } from "@corner-suite/engine/errors";
import { attempt, LineFault } from "./faults.ts";
import { isDecoration, type Line, withoutComment } from "./lines.ts";
import { type Role, roleOf } from "./names.ts";
import { hasCards } from "./one-deal.ts";
import { parsePlainLine } from "./plain-line.ts";
import { type Delimiter, splitCells } from "./table-rows.ts";

export interface Header {
  readonly line: Line;
  readonly delimiter: Delimiter;
  readonly names: readonly string[];
}

/** Where a row has its deal, counting from 0. */
export interface Columns {
  readonly deal: number | undefined;
  /** The cells that hold cards when they are joined. */
  readonly cards: readonly number[];
}

const DELIMITERS: readonly Delimiter[] = ["\t", ";", "|", ",", "  ", " "];
const USUAL_COLUMN = /^(?:result|verdict|score|states|notes?|comments?|name|date)$/i;
const LONGEST_HEADER = 10_000;

/** The last line above the first deal that names a column of deals. Those before it are titles. */
export function findHeader(text: string, lines: Iterable<Line>): Header | undefined {
  let header: Header | undefined;
  for (const line of lines) {
    // An empty first cell before a tab counts, so the line is taken untrimmed.
    const whole = text.slice(line.offset, text.indexOf(line.text, line.offset) + line.text.length);
    const candidate = headerAt(line, whole);
    if (candidate) header = candidate;
    else if (header ? isRowOf(header, whole) : isDeal(line.text)) break;
  }
  return header;
}

function isDeal(text: string): boolean {
  const kind = attempt(() => parsePlainLine(text))?.kind;
  return kind === "cards" || kind === "numbers" || hasCards(text) || /^[[{]/.test(text);
}

function isRowOf({ names, delimiter }: Header, text: string): boolean {
  const cells = splitCells(text, delimiter);
  return hasCards(text) || names.some((name, index) => roleOf(name) && /^["'=]*\d/.test(cells[index] ?? ""));
}

function headerAt(line: Line, text: string): Header | undefined {
  const isComment = withoutComment(line.text) === "" && !/^#[\t,;|]|^# {2}/.test(line.text);
  if (text.length > LONGEST_HEADER || isComment || isDecoration(text) || /^[[{]/.test(line.text)) return undefined;
  if (hasCards(text) && !/\bc52\b/i.test(text)) return undefined;
  for (const delimiter of DELIMITERS) {
    const names = splitCells(text, delimiter);
    if (areColumnNames(names, delimiter, text)) return { line, delimiter, names };
  }
  return undefined;
}

function areColumnNames(names: readonly string[], delimiter: Delimiter, text: string): boolean {
  const roles = names.map(roleOf);
  if (names.length < 2 || names.some((name) => /^"?\d[\d.,]*"?$/.test(name))) return false;
  // "Deal list" and "Deals, all lost" are prose.
  if (delimiter === " " && !names.every((name, index) => roles[index] || USUAL_COLUMN.test(name))) return false;
  if (delimiter === " " && !names.some((name) => USUAL_COLUMN.test(name))) return false;
  if (delimiter === "," && /^(?:deals|games|seeds), /i.test(text)) return false;
  const hasWholeCard = roles.includes("rank") && roles.includes("suit");
  return hasWholeCard || roles.some((role) => role !== undefined && role !== "rank" && role !== "suit");
}

export function columnsOf({ names, line }: Header): Columns {
  const withRole = (role: Role): number[] => names.flatMap((name, index) => (roleOf(name) === role ? [index] : []));
  function onlyColumn(role: Role): number[] {
    const columns = withRole(role);
    if (columns.length < 2) return columns;
    const rivals = listWords(columns.slice(0, 3).map((index) => quote(names[index])));
    throw new LineFault(line.number, `The columns ${rivals} could each hold the deals. Rename all but one.`);
  }
  const nth = (index: number): number => Number(names[index].replace(/\D/g, ""));
  const spread = withRole("nth-card").sort((a, b) => nth(a) - nth(b));
  const halves = withRole("suit").length > 0 ? [...onlyColumn("rank"), ...onlyColumn("suit")] : [];
  const cards = [onlyColumn("cards"), spread, halves].find((columns) => columns.length > 0) ?? [];
  const deal = onlyColumn("deal").at(0) ?? (cards.length > 0 ? undefined : onlyColumn("maybe-deal").at(0));
  return { deal, cards };
}

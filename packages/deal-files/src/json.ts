import { quote } from "@corner-suite/engine/errors";
import { notACard, scanCards } from "./card-spelling.ts";
import { type Deal, type DealEntry, DealList } from "./deal-list.ts";
import { FROM_A_POSITION, fault, LineFault, onLine } from "./faults.ts";
import { jsonTokens, type Token } from "./json-tokens.ts";
import type { Line } from "./lines.ts";
import { roleOf } from "./names.ts";
import { parseValue, reconcile } from "./one-deal.ts";

const JSON_START = /^[[\s]*(?:\{\s*["']?[\w -]+["']?\s*:|\[\s*(?:"|\d+\s*[,\]]))/;
const LIST_FIELD = /^(?:deals|games|seeds|results|data)$/i;
/** Only Solvitaire's files have this field, and they draw the last card of the stock first. */
const SOLVITAIRE_FIELD = /^tableau piles$/i;
/** Beside a suit and in place of a rank, this is the rank. Anywhere else it is some other figure. */
const VALUE_FIELD = /^(?:value|face)$/i;
const DEEPEST_NESTING = 20;

export function startsJson(text: string): boolean {
  return JSON_START.test(text.slice(0, 1000));
}

/** Reads lists and objects, one after another: a document, or JSON lines. */
export function readJson(lines: Iterable<Line>): DealEntry[] {
  const tokens = jsonTokens(lines);
  const deals = new DealList();
  for (let next = tokens.next(); !next.done; next = tokens.next()) {
    if (!next.value.isMark) throw unexpected(next.value);
    readValue({ tokens, depth: 0 }, next.value, deals);
  }
  return deals.finish();
}

interface Cursor {
  readonly tokens: Iterator<Token, void>;
  readonly depth: number;
}

/** Adds the deals of the value that `first` begins. With no list to add to, it passes over the value. */
function readValue({ tokens, depth }: Cursor, first: Token, deals: DealList | undefined): void {
  if (depth > DEEPEST_NESTING) throw new LineFault(first.line, `The JSON is more than ${DEEPEST_NESTING} levels deep.`);
  const inside = { tokens, depth: depth + 1 };
  if (!first.isMark) deals?.add(dealOf(first), first.line);
  else if (first.text === "[") readList(inside, first, deals);
  else if (first.text === "{") readObject(inside, first, deals);
  else throw unexpected(first);
}

function readList(cursor: Cursor, opening: Token, deals: DealList | undefined): void {
  let row: Token[] = [];
  // Cards are added a list at a time, so that a list with too few or too many is the one that is blamed.
  function endRow(): void {
    const values = row.map(dealOf);
    const areSingleCards = values.length > 0 && values.every(({ cards }) => cards?.length === 1);
    if (areSingleCards) deals?.add({ cards: values.flatMap(({ cards }) => cards ?? []) }, row[0].line);
    else for (const [index, value] of values.entries()) deals?.add(value, row[index].line);
    row = [];
  }
  for (const token of itemsUntil("]", cursor, opening)) {
    if (token.isMark || row.length > 1000) endRow();
    if (token.isMark) readValue(cursor, token, deals);
    else if (deals) row.push(token);
  }
  endRow();
}

function readObject(cursor: Cursor, opening: Token, deals: DealList | undefined): void {
  const fields = new Map<string, Token | Deal>();
  let hasList = false;
  let isStockReversed = false;
  for (const key of itemsUntil("}", cursor, opening)) {
    const colon = take(cursor, opening);
    if (key.isMark || !colon.isMark || colon.text !== ":") throw unexpected(key.isMark ? key : colon);
    const value = take(cursor, opening);
    const isList = LIST_FIELD.test(key.text);
    const role = deals && !isList && (value.isMark || !/^(?:null|None|)$/.test(value.text)) && roleOf(key.text);
    if (role && fields.has(role)) throw new LineFault(key.line, `${quote(key.text)} gives the deal a second time.`);
    if (role) fields.set(role, value.isMark ? readOneDeal(cursor, value) : value);
    else readValue(cursor, value, isList && value.isMark ? deals : undefined);
    if (VALUE_FIELD.test(key.text) && !value.isMark) fields.set("value", value);
    if (key.text === "position") fields.set("position", value);
    hasList ||= isList && value.isMark;
    isStockReversed ||= SOLVITAIRE_FIELD.test(key.text);
  }
  if (!deals || hasList) return;
  const deal = onLine(opening.line, () => dealOfFields(fields));
  if (deal.cards?.length !== 1) deals.endDeal();
  deals.add(isStockReversed && deal.cards ? { cards: deal.cards.toReversed() } : deal, opening.line);
  if (deal.cards?.length !== 1) deals.endDeal();
}

function readOneDeal(cursor: Cursor, first: Token): Deal {
  const inner = new DealList();
  readValue(cursor, first, inner);
  const [deal, ...more] = inner.finish();
  if (!deal || more.length > 0)
    throw new LineFault(first.line, "This field should hold one deal's number or its 52 cards.");
  return deal.cards ? { cards: deal.cards } : { number: deal.number };
}

function dealOfFields(fields: ReadonlyMap<string, Token | Deal>): Deal {
  const [deal, cards, rank, suit, value] = ["deal", "cards", "rank", "suit", "value"].map((role) => fields.get(role));
  const card = cardOf(rank, suit);
  if (card) return card;
  const read = (field: Token | Deal | undefined): Deal | undefined =>
    field && "text" in field ? dealOf(field) : field;
  const found = reconcile(read(deal), read(cards)) ?? cardOf(value, suit) ?? read(fields.get("maybe-deal"));
  if (found) return found;
  if (fields.has("position") && !(rank ?? suit)) throw fault(FROM_A_POSITION);
  if (rank ?? suit) throw fault(`This card has no "${rank ? "suit" : "rank"}".`);
  throw fault(
    'This object has no "deal", no "cards" and no list of "deals", and is not a card with a "rank" and a "suit".',
  );
}

function cardOf(rank: Token | Deal | undefined, suit: Token | Deal | undefined): Deal | undefined {
  if (!(rank && suit && "text" in rank && "text" in suit)) return undefined;
  const text = `${rank.text} ${suit.text}`;
  const { cards, stray } = scanCards(text);
  if (stray !== undefined || cards.length !== 1) throw notACard(text);
  return { cards };
}

function dealOf({ text, line }: Token): Deal {
  return onLine(line, () => parseValue(text.trim()));
}

function* itemsUntil(closing: string, cursor: Cursor, opening: Token): Generator<Token> {
  for (let token = take(cursor, opening); !token.isMark || token.text !== closing; token = take(cursor, opening)) {
    yield token;
  }
}

function take({ tokens }: Cursor, opening: Token): Token {
  const next = tokens.next();
  if (!next.done) return next.value;
  throw new LineFault(opening.line, `The ${opening.text} on this line never closes. The file may have been cut short.`);
}

function unexpected({ text, line }: Token): LineFault {
  return new LineFault(line, `${quote(text)} is out of place in JSON.`);
}

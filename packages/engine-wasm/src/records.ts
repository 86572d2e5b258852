// A position as the module takes it: the 52 cards, and then the bytes that divide them.

import { type Card, RULE_SET_NAMES, type Rules, type Table } from "@corner-suite/engine";
import { DECK, DECK_SIZE, deckIndexOf } from "@corner-suite/engine/cards";
import type { WasmModule } from "./module.ts";

export const RECORD_BYTES = 72;
const RULES = 52;
const PILES = 53;
const HELD_COUNT = 54;
const DRAWN_COUNT = 55;
const PILE_SIZES = 56;

export function emptyTable(rules: Rules): Table {
  return { rules, piles: [], drawn: null, held: [] };
}

/** Starts a request with a position, and returns the address of room for so many more bytes. */
export function writeRequest(wasm: WasmModule, table: Table, stock: readonly Card[], moreBytes = 0): number {
  const record = wasm.call(({ reserve }) => reserve(RECORD_BYTES + moreBytes));
  writeRecord(wasm.bytes, record, table, stock);
  return record + RECORD_BYTES;
}

export function writeRecord(bytes: Uint8Array, record: number, table: Table, stock: readonly Card[]): void {
  const { rules, piles, held, drawn } = table;
  let next = record;
  for (const cards of [...piles, held, drawn === null ? [] : [drawn], stock]) next = writeCards(bytes, next, cards);
  bytes[record + RULES] = RULE_SET_NAMES.indexOf(rules.name);
  bytes[record + PILES] = rules.piles;
  bytes[record + HELD_COUNT] = held.length;
  bytes[record + DRAWN_COUNT] = drawn === null ? 0 : 1;
  for (let pile = 0; pile < RECORD_BYTES - PILE_SIZES; pile++)
    bytes[record + PILE_SIZES + pile] = piles[pile]?.length ?? 0;
}

/** Returns the address after the last card. */
export function writeCards(bytes: Uint8Array, address: number, cards: readonly Card[]): number {
  for (let index = 0; index < cards.length; index++) bytes[address + index] = deckIndexOf(cards[index]);
  return address + cards.length;
}

export function readCards(bytes: Uint8Array, address: number, count: number): Card[] {
  const cards = new Array<Card>(count);
  for (let index = 0; index < count; index++) cards[index] = DECK[bytes[address + index]];
  return cards;
}

/** The table of a record, and the size of its stock. */
export function readRecord(bytes: Uint8Array, record: number): Omit<Table, "rules"> & { readonly stock: number } {
  let read = 0;
  const take = (count: number): Card[] => {
    read += count;
    return readCards(bytes, record + read - count, count);
  };
  const piles = Array.from({ length: bytes[record + PILES] }, (_, pile) => take(bytes[record + PILE_SIZES + pile]));
  const held = take(bytes[record + HELD_COUNT]);
  const [drawn = null] = take(bytes[record + DRAWN_COUNT]);
  return { stock: DECK_SIZE - read, drawn, held, piles };
}

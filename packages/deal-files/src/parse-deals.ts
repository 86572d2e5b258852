import type { Card } from "@corner-suite/engine";
import { parseCards } from "@corner-suite/engine/cards";
import { parseDealNumber } from "@corner-suite/engine/deal";

/** A deal of a file: its number or its cards, and the line where it starts. */
export type DealEntry =
  | { readonly number: number; readonly cards?: undefined; readonly line: number }
  | { readonly number?: undefined; readonly cards: readonly Card[]; readonly line: number };

/** Reads one deal a line, as a number or in strict notation. */
export function parseDeals(text: string): DealEntry[] {
  return text.split(/\r?\n/).flatMap((row, index): DealEntry[] => {
    const line = index + 1;
    if (row === "") return [];
    return [/^\d+$/.test(row) ? { number: parseDealNumber(row), line } : { cards: parseCards(row), line }];
  });
}

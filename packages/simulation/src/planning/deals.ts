import { type Card, type DealRange, type Engine, InputError, parseCards } from "@corner-suite/engine";
import { dealCards, parseDealNumber } from "@corner-suite/engine/deal";
import { parseDealCount } from "./limits.ts";

/** A deal's number, or for a deal without one its 52 cards separated by spaces. */
export type DealName = number | string;

/** The deals of a run or of a chunk. */
export type Deals = DealRange | readonly DealName[];

export function isRange(deals: Deals): deals is DealRange {
  return "from" in deals;
}

export function countOf(deals: Deals): number {
  return isRange(deals) ? deals.count : deals.length;
}

export function dealAt(deals: Deals, index: number): DealName {
  return isRange(deals) ? deals.from + index : deals[index];
}

export function sliceDeals(deals: Deals, start: number, count: number): Deals {
  return isRange(deals) ? { from: deals.from + start, count } : deals.slice(start, start + count);
}

export function cardsOf(deal: DealName, engine: Engine): Card[] {
  return typeof deal === "number" ? engine.deal(deal) : (deal.split(" ") as Card[]);
}

/** Takes a count of deals, or a list of them. */
export function parseDeals(deals: unknown): number | readonly DealName[] {
  if (!Array.isArray(deals)) return parseDealCount(deals);
  if (deals.length === 0) throw new InputError("bad-range", "The list of deals is empty. Give at least one deal.");
  return Array.from(deals, parseListedDeal);
}

function parseListedDeal(deal: unknown, index: number): DealName {
  try {
    const isCards = Array.isArray(deal) || (typeof deal === "string" && !/^\d+$/.test(deal));
    return isCards ? parseCards(deal).join(" ") : parseDealNumber(deal);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(error.code, `Deal ${index + 1} of the list: ${error.message}`);
  }
}

/** Each deal at its first place. A repeat is no new evidence, whether it comes as the number or as the cards. */
export function withoutRepeats(deals: readonly DealName[]): DealName[] {
  const distinct = [...new Set(deals)];
  if (distinct.every((deal) => typeof deal === "number")) return distinct;
  const seen = new Set<string>();
  return distinct.filter(
    (deal) => seen.size < seen.add(typeof deal === "number" ? dealCards(deal).join(" ") : deal).size,
  );
}

import type { Card, DealRange, Engine } from "@corner-suite/engine";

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

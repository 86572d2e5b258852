import { type Card, DECK, DECK_SIZE } from "./cards.ts";
import { parseWhole } from "./checks.ts";
import { below, splitMix64 } from "./split-mix.ts";

/** The largest deal number, 2^53 − 1. */
export const MAX_DEAL_NUMBER: number = Number.MAX_SAFE_INTEGER;

/** Checks a deal number, given as a number or as decimal digits. */
export function parseDealNumber(value: unknown): number {
  return parseWhole(value, { code: "bad-deal-number", subject: "A deal number", min: 0, max: MAX_DEAL_NUMBER });
}

/** The cards of a numbered deal, in the order that they are drawn (rule DEAL). */
export function dealCards(deal: number | string): Card[] {
  const next = splitMix64(BigInt(parseDealNumber(deal)));
  const cards = [...DECK];
  for (let i = 0; i < DECK_SIZE - 1; i++) {
    const j = i + below(next(), DECK_SIZE - i);
    [cards[i], cards[j]] = [cards[j], cards[i]];
  }
  return cards;
}

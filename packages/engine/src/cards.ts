import { InputError, listWords, quote } from "./errors.ts";

/** A rank's letter, from ace to king. */
export type Rank = "A" | "2" | "3" | "4" | "5" | "6" | "7" | "8" | "9" | "T" | "J" | "Q" | "K";
/** A suit's letter. */
export type Suit = "C" | "D" | "H" | "S";
/** A card is its rank and then its suit, such as `TH`. */
export type Card = `${Rank}${Suit}`;

export const RANKS = [..."A23456789TJQK"] as readonly Rank[];
export const SUITS = [..."CDHS"] as readonly Suit[];
export const KING = 13;
export const DECK_SIZE = 52;

/** The 52 cards before a shuffle: AC AD AH AS 2C … KS. */
export const DECK: readonly Card[] = Object.freeze(
  RANKS.flatMap((rank) => SUITS.map((suit): Card => `${rank}${suit}`)),
);

const DECK_INDEX: ReadonlyMap<unknown, number> = new Map(DECK.map((card, index) => [card, index]));

export function isCard(value: unknown): value is Card {
  return DECK_INDEX.has(value);
}

/** A card's place in `DECK`. */
export function deckIndexOf(card: Card): number {
  return DECK_INDEX.get(card) ?? notACard(card);
}

/** A card's rank as a number: 1 for an ace, 13 for a king. */
export function rankOf(card: Card): number {
  return (deckIndexOf(card) >> 2) + 1;
}

/** How many cards there are of each rank, indexed by rank, with a zero beyond each end. */
export function countByRank(ranks: readonly number[]): number[] {
  const counts = new Array<number>(KING + 2).fill(0);
  for (const rank of ranks) counts[rank]++;
  return counts;
}

/** A card's suit. */
export function suitOf(card: Card): Suit {
  return SUITS[deckIndexOf(card) & 3];
}

/** Reads a whole deal in strict notation, as a list or as text with spaces, and checks that each card is there once. */
export function parseCards(input: string | readonly unknown[]): Card[] {
  const items: unknown = typeof input === "string" ? input.split(/\s+/).filter(Boolean) : input;
  if (!Array.isArray(items)) throw new InputError("bad-cards", `A deal is a list of 52 cards, not ${quote(input)}.`);
  const isListed = new Uint8Array(DECK_SIZE);
  for (const item of items) isListed[deckIndexOf(item)] = 1;
  if (items.length === DECK_SIZE && !isListed.includes(0)) return [...items];
  throw new InputError("bad-cards", `${listWords(deckFaults(items))}. A deal lists each of the 52 cards once.`);
}

export function parseCard(value: unknown): Card {
  return isCard(value) ? value : notACard(value);
}

function notACard(value: unknown): never {
  throw new InputError(
    "bad-cards",
    `${quote(value)} is not a card. Write the rank (A23456789TJQK) and then the suit (CDHS), as in TH.`,
  );
}

const MOST_MISSING_NAMED = 13;

function deckFaults(cards: readonly Card[]): string[] {
  const times = new Map<Card, number>();
  for (const card of cards) times.set(card, (times.get(card) ?? 0) + 1);
  const faults = [...times]
    .filter(([, count]) => count > 1)
    .map(([card, count]) => `${card} appears ${count === 2 ? "twice" : `${count} times`}`);
  const missing = DECK.filter((card) => !times.has(card));
  return missing.length > 0 ? [...faults, missingCards(missing)] : faults;
}

export function missingCards(missing: readonly Card[]): string {
  if (missing.length > MOST_MISSING_NAMED) return `${missing.length} cards are missing`;
  return `${listWords(missing)} ${missing.length === 1 ? "is" : "are"} missing`;
}

import { DECK_SIZE, isCard, parseCards } from "@corner-suite/engine/cards";
import { dealCards } from "@corner-suite/engine/deal";
import { quote } from "@corner-suite/engine/errors";
import { mimicsCard, notACard, scanCards } from "./card-spelling.ts";
import type { Deal } from "./deal-list.ts";
import { fault } from "./faults.ts";
import { cleanText } from "./lines.ts";
import { parseNumber } from "./number-spelling.ts";

/** Reads one whole deal, as typed on a command line: its number or its 52 cards. */
export function parseDeal(text: string): Deal {
  const deal = parseValue(cleanText(text).trim());
  return deal.cards ? { cards: parseCards(deal.cards) } : deal;
}

/** Reads a cell or a field: a deal number, or any number of cards. */
export function parseValue(text: string): Deal {
  if (/^\d+$/.test(text)) return { number: parseNumber(text) };
  if (isCard(text)) return { cards: [text] };
  const { cards, stray } = scanCards(text);
  if (stray === undefined && cards.length > 0) return { cards };
  if (stray !== undefined && (hasCards(text) || mimicsCard(stray))) throw notACard(stray);
  // Spreadsheets keep long numbers whole as ="6" or '6, and Markdown marks them as **6** or `6`.
  const number = text.replace(/^(?:="|["'“‘`]|\*\*|(?:deal|game|seed) )|(?:["'”’`]|\*\*)$/gi, "");
  if (/^[-+−.]?\d/.test(number)) return { number: parseNumber(number) };
  throw fault(`${quote(text)} is neither a deal number nor a list of cards.`);
}

const FEWEST_CARDS_IN_A_LIST = 3;

/** Whether text holds too many cards to be prose, where "as" and "ah" are words. */
export function hasCards(text: string): boolean {
  const words = text.slice(0, 1000).split(/[\s,;|:]+/);
  const apart = words.reduce((count, word) => count + scanCards(word).cards.length, 0);
  const spelledOut = text.slice(0, 1000).match(/[♠-♧]|\b\w\?|\bof (?:club|diamond|heart|spade)/gi)?.length ?? 0;
  return Math.max(apart, scanCards(text).cards.length, spelledOut / 2) >= FEWEST_CARDS_IN_A_LIST;
}

/** The deal of a record that may give it twice, as its `deal` and as its `cards`. */
export function reconcile(deal: Deal | undefined, listed: Deal | undefined): Deal | undefined {
  if (!deal || !listed?.cards) return deal ?? listed;
  const cards = deal.cards ?? dealCards(deal.number);
  if (listed.cards.length === DECK_SIZE && listed.cards.every((card, index) => card === cards[index])) return deal;
  // A fault in the list itself says more.
  parseCards(listed.cards);
  const name = deal.cards ? "the deal beside them" : `deal ${deal.number}`;
  throw fault(`The cards are not those of ${name}. Remove one of the two, or give it another name.`);
}

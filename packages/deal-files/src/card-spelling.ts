import { type Card, DECK, deckIndexOf, RANKS, SUITS } from "@corner-suite/engine/cards";
import { type InputError, quote } from "@corner-suite/engine/errors";
import { fault } from "./faults.ts";

const RANK_NAMES = "ace two|deuce three four five six seven eight nine ten|10 jack|knave queen king".split(" ");
const SUIT_NAMES = ["clubs|club|♣|♧", "diamonds|diamond|♦|♢", "hearts|heart|♥|♡|❤", "spades|spade|♠|♤"];

function spellings(letters: readonly string[], names: readonly string[]): ReadonlyMap<string, number> {
  const pairs = letters.flatMap((letter, index) =>
    [...names[index].split("|"), letter.toLowerCase()].map((spelling) => [spelling, index] as const),
  );
  return new Map(pairs.sort(([a], [b]) => b.length - a.length));
}

const RANK_INDEX = spellings(RANKS, RANK_NAMES);
const SUIT_INDEX = spellings(SUITS, SUIT_NAMES);

// Unicode's playing cards have a row of sixteen for each suit, and a knight between the jack and the queen.
const GLYPH_ROWS = [0x1f0d1, 0x1f0c1, 0x1f0b1, 0x1f0a1];
const KNIGHT = 11;
const GLYPHS: ReadonlyMap<string, Card> = new Map(
  DECK.map((card, index) => {
    const rank = index >> 2;
    return [String.fromCodePoint(GLYPH_ROWS[index % 4] + (rank < KNIGHT ? rank : rank + 1)), card];
  }),
);

const RANK = `(${[...RANK_INDEX.keys()].join("|")})`;
const SUIT = `(${[...SUIT_INDEX.keys()].join("|")})`;
const RANK_FIRST = `${RANK}[ _-]?(?:of[ _-]?)?${SUIT}`;
// In "4DD KC", the stray D does not take the next card's K.
const SUIT_FIRST = `${SUIT}(?:[_-]?${RANK}| ${RANK}\\b)`;
const CARD = new RegExp([RANK_FIRST, SUIT_FIRST, ...GLYPHS.keys()].join("|"), "iy");
const BETWEEN_CARDS = /[\s,;|/\\:.·•*"'`“”‘’„«»()[\]{}<>→⇒=+&_–—-]*(?:(?:and|then) )?/iy;
/** A deal as programs write it, which is how the largest files have them. */
const STRICT_DEAL = /^(?:[A2-9TJQK][CDHS] ){51}[A2-9TJQK][CDHS]$/;
const WORD = /[^\s,;|"'“”‘’()[\]{}]*/y;
/** Up to this many cards at the start of a word may be chance, as in "Thursday". */
const CHANCE_CARDS = 2;

export interface CardScan {
  readonly cards: Card[];
  /** The first word that is not a card, where the scan stopped. */
  readonly stray?: string;
}

/** Reads cards in any spelling, with or without separators, for as long as there are cards. */
export function scanCards(text: string): CardScan {
  if (STRICT_DEAL.test(text)) return { cards: text.split(" ").map((card) => DECK[deckIndexOf(card as Card)]) };
  const cards: Card[] = [];
  let word = { start: 0, cardsBefore: 0 };
  for (let offset = 0; ; offset = CARD.lastIndex) {
    const start = offset + matchAt(BETWEEN_CARDS, text, offset).length;
    if (start === text.length) return { cards };
    if (start > offset) word = { start, cardsBefore: cards.length };
    CARD.lastIndex = start;
    const match = CARD.exec(text);
    if (match) cards.push(cardOf(match));
    else if (cards.length - word.cardsBefore > CHANCE_CARDS) return { cards, stray: matchAt(WORD, text, start) };
    else return { cards: cards.slice(0, word.cardsBefore), stray: matchAt(WORD, text, word.start) };
  }
}

function matchAt(pattern: RegExp, text: string, offset: number): string {
  pattern.lastIndex = offset;
  return pattern.exec(text)?.[0] ?? "";
}

function cardOf(match: RegExpExecArray): Card {
  const rank = match[1] ?? match[4] ?? match[5];
  if (rank === undefined) return GLYPHS.get(match[0]) as Card;
  const suit = match[2] ?? match[3];
  return DECK[(RANK_INDEX.get(rank.toLowerCase()) as number) * 4 + (SUIT_INDEX.get(suit.toLowerCase()) as number)];
}

/** Cyrillic and Greek letters that look like a rank or a suit. They are not read as one: a Russian Т is an ace. */
const LATIN_OF = new Map([..."АЈКСНЅТΑΗΚΤϹ"].map((letter, index) => [letter, "AJKCHSTAHKTC"[index]]));
const LOOK_ALIKE = new RegExp(`[${[...LATIN_OF.keys()].join("")}]`, "i");

/** Whether a word would be a card, but for letters of another alphabet. */
export function mimicsCard(word: string): boolean {
  if (word.length > 3 || !LOOK_ALIKE.test(word)) return false;
  const latin = [...word.toUpperCase()].map((letter) => LATIN_OF.get(letter) ?? letter);
  return scanCards(latin.join("")).cards.length === 1;
}

export function notACard(word: string): InputError {
  const mimic = LOOK_ALIKE.exec(word)?.[0];
  if (mimic && mimicsCard(word)) {
    const alphabet = /\p{Script=Greek}/u.test(mimic) ? "Greek" : "Cyrillic";
    const latin = LATIN_OF.get(mimic.toUpperCase());
    return fault(
      `${quote(word)} is not a card: its ${mimic} is a ${alphabet} letter that looks like ${latin}. Type it in Latin letters.`,
    );
  }
  const cure = /[?\ufffd]|â™/.test(word)
    ? "Its suit symbol may have been lost in saving: save the file as UTF-8, or write the suits as C, D, H and S."
    : "Write the rank (A, 2 to 10, J, Q, K) and the suit (C, D, H, S), as in 10H.";
  return fault(`${quote(word)} is not a card. ${cure}`);
}

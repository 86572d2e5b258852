import { type Card, DECK_SIZE } from "@corner-suite/engine/cards";
import { dealCards } from "@corner-suite/engine/deal";
import { quote } from "@corner-suite/engine/errors";
import { mimicsCard, notACard, scanCards } from "./card-spelling.ts";
import { fault } from "./faults.ts";
import { isDecoration, withoutComment } from "./lines.ts";
import { roleOf } from "./names.ts";
import { parseNumber, parseNumberList } from "./number-spelling.ts";
import { hasCards } from "./one-deal.ts";

/** What a line outside a table says. `item` is a number that can only be its place in a list. */
export type PlainLine =
  | { readonly kind: "nothing" }
  | { readonly kind: "cards"; readonly cards: Card[]; readonly item?: number }
  | { readonly kind: "numbers"; readonly numbers: number[]; readonly item?: number }
  /** Such as "Deal 6": a heading above cards, and otherwise these deals. */
  | { readonly kind: "numbers-or-heading"; readonly numbers: number[] };

const NOTHING: PlainLine = { kind: "nothing" };
const BULLET = /^[-–—*•·>+]\s+/;
const NUMBERED_ITEM = /^\(?(\d{1,7})[.):]\s+(?=\S)/;
const LABEL = /^((?:[^:=]|(?<=\d):(?=\d\d\b)){1,100})[:=](?!"\d+"$)/;
// The number cannot end in a comma, or each way of sharing a row of commas with what follows would be tried.
const NAMED_NUMBER =
  /^[*_"[= -]{0,20}(?:deal|game|seed)(?: (?:number|no\.?|nr\.?))? *(\d(?:[\d.,']*[\d.'])?)[*_"\]= ,;-]*$/i;
const REMARK = /\s\(([\p{L} ,'!?]{3,100})\)$/u;
/** A row of the CSV that `simulate` writes, as `grep` leaves it: without the header. */
const RESULT_ROW = /^(\d+|(?:\w\w ){51}\w\w),(?:won|lost|unknown),\d*,\d*(?:,|$)/;
const MOST_LABEL_WORDS = 5;

export function parsePlainLine(line: string, isInItem = false): PlainLine {
  if (/^\d+$/.test(line)) return { kind: "numbers", numbers: [parseNumber(line)] };
  const row = RESULT_ROW.exec(line);
  if (row) return parsePlainLine(row[1]);
  const text = withoutRemark(withoutComment(line)).replace(BULLET, "");
  if (isDecoration(text)) return NOTHING;
  const cards = onlyCards(text);
  if (cards) return { kind: "cards", cards };
  if (/^#\d/.test(text)) return parseAfterNumberSign(text);
  const named = NAMED_NUMBER.exec(text);
  if (named) return { kind: "numbers-or-heading", numbers: [parseNumber(named[1])] };
  const item = NUMBERED_ITEM.exec(text);
  if (item && isInItem) throw fault(`${quote(text)} is not one item of a list. Put each deal on its own line.`);
  if (item) return parseItem(Number(item[1]), text.slice(item[0].length));
  return parseLabelled(text) ?? parseUnlabelled(text);
}

function withoutRemark(text: string): string {
  const remark = text.endsWith(")") ? REMARK.exec(text) : null;
  return remark && !onlyCards(remark[1]) ? text.slice(0, remark.index) : text;
}

function onlyCards(text: string): Card[] | undefined {
  const { cards, stray } = scanCards(text);
  return stray === undefined && cards.length > 0 ? cards : undefined;
}

function parseAfterNumberSign(text: string): PlainLine {
  const rest = text.replace(/^#\d+/, "");
  if (hasCards(rest)) return parseUnlabelled(rest);
  if (/\p{L}/u.test(rest)) return NOTHING;
  throw fault(`${quote(text)} could be a deal or a comment. Remove the #, or put a space after it.`);
}

function parseItem(item: number, rest: string): PlainLine {
  const content = parsePlainLine(rest.replace(/^[-–—*•·>+\s]+(?=\D)/, "").trimStart(), true);
  return "numbers" in content ? { kind: "numbers", numbers: content.numbers, item } : content;
}

function parseLabelled(text: string): PlainLine | undefined {
  const match = LABEL.exec(text);
  if (!match || hasCards(match[1])) return undefined;
  const [label, rest] = [match[1], text.slice(match[0].length).trim()];
  if (/^\d+$/.test(label) && !hasCards(rest)) return isDecoration(rest) ? numbersOrHeading(label) : undefined;
  if (isDecoration(rest)) return NOTHING;
  const content = parseUnlabelled(rest);
  if (content.kind === "cards") return content;
  // "Piles: 9" and "Deals: 2" have the same shape as "Deal: 6".
  const isCount = /s$/i.test(label.trim()) && content.kind === "numbers" && content.numbers.length === 1;
  const namesDeals = roleOf(label.replace(/[\d\s]+$/, "")) !== undefined || /\b(?:deals|games|seeds)\b/i.test(label);
  if (namesDeals && !isCount) return content;
  throw fault(`${quote(text)} may or may not name a deal. Remove the label, or put "# " before the line.`);
}

function numbersOrHeading(text: string): PlainLine {
  return { kind: "numbers-or-heading", numbers: parseNumberList(text) };
}

function parseUnlabelled(text: string): PlainLine {
  const { cards, stray } = scanCards(text);
  if (stray === undefined) return { kind: "cards", cards };
  if (cards.length === 0) {
    const labelled = parseCardsAfterWords(text);
    if (labelled) return labelled;
  }
  if (cards.length > 0 || hasCards(text) || mimicsCard(stray)) throw notACard(stray);
  const numbers = parseNumberList(text);
  if (numbers.length !== DECK_SIZE || new Set(numbers).size !== DECK_SIZE) return { kind: "numbers", numbers };
  const [lowest, highest] = [Math.min(...numbers), Math.max(...numbers)];
  if (lowest > 1 || highest - lowest >= DECK_SIZE) return { kind: "numbers", numbers };
  if (numbers.every((number, index) => number === lowest + index)) return { kind: "numbers-or-heading", numbers };
  throw fault("These 52 numbers could be deals or cards. Write cards as in 10H, or put each deal on its own line.");
}

/** Cards after a name or a number with no colon, as in the rows of a table that has no header. */
function parseCardsAfterWords(text: string): PlainLine | undefined {
  const number = /^"?(\d{1,16})"?[\s,;|]+/.exec(text);
  const numbered = number && onlyCards(text.slice(number[0].length));
  if (numbered) {
    const item = Number(number[1]);
    const isThatDeal = Number.isSafeInteger(item) && dealCards(item).join() === numbered.join();
    return isThatDeal ? { kind: "numbers", numbers: [item] } : { kind: "cards", cards: numbered, item };
  }
  if (!/^"?(?!joker)\p{L}{3}/iu.test(text)) return undefined;
  for (let rest = text, words = 0; words < MOST_LABEL_WORDS; words++) {
    rest = rest.replace(/^[^\s,;|]*[\s,;|]*/, "");
    const { cards, stray } = scanCards(rest);
    if (stray === undefined) return cards.length === DECK_SIZE ? { kind: "cards", cards } : undefined;
    if (cards.length > 0) break;
  }
  return undefined;
}

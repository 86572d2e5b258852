import { attempt } from "./faults.ts";
import { hasCards } from "./one-deal.ts";
import { parsePlainLine } from "./plain-line.ts";

const DATE_OR_TIME =
  /\b(?:\d{4}-\d\d-\d\d|\d\d?[./-]\d\d?[./-]\d{4}|\d\d?\/\d\d?\/\d\d|\d\d?:\d\d(?::\d\d)?|\d\d? (?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]* \d{4}|[a-z]{3,9} \d\d?, (?:19|20)\d\d)/gi;
const COUNT = /^\d+ (?:\p{L}+ )?(?:deals|games)\b|^(?:piles|year|count|total|version|rows): *\d+$/iu;
const WORD = /\p{L}{3,}|[^\P{L}a-z]+|^(?:id|no|nr)\b/giu;
const FAILED_DEAL = [
  /^[^\p{L}\d]*\d/u,
  /^[^\p{L}\d]*(?:(?:deal|game|seed)\b|(?:deals|games|seeds) *[:=])[^\p{L}\d]*\d/iu,
  /[:=,;\t] *\d[\d\s,;]*$/,
  /^\W*(?:nan|null|none|undefined|inf|infinity|joker)\W*$|^#/i,
  /[^\P{Cc}\t]/u,
];
const LONGEST_TITLE = 500;

/** Whether a line reads like "Second deal", which may stand above cards anywhere in a file. */
export function isHeadingOfCards(line: string): boolean {
  return /\b(?:deal|game|deck|stock|talon|hand|shuffle)\b/i.test(line) && isTitle(line);
}

/** Whether a line above the first deal is prose, and not a deal or an attempt at one. */
export function isTitle(line: string): boolean {
  if (line.length > LONGEST_TITLE || hasCards(line) || attempt(() => parsePlainLine(line))) return false;
  const text = line.replace(DATE_OR_TIME, "date").replace(COUNT, "count");
  const words = text.match(WORD)?.length ?? 0;
  const numbers = text.match(/\d+/g)?.length ?? 0;
  return words > 0 && numbers <= words && !FAILED_DEAL.some((pattern) => pattern.test(text));
}

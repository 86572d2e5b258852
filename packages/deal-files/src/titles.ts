import { attempt } from "./faults.ts";
import { hasCards } from "./one-deal.ts";
import { parsePlainLine } from "./plain-line.ts";

const DATE_OR_TIME =
  /\b(?:\d{4}-\d\d-\d\d|\d\d?[./-]\d\d?[./-]\d{4}|\d\d?\/\d\d?\/\d\d|\d\d?:\d\d(?::\d\d)?|\d\d? (?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]* \d{4})/gi;
const COUNT = /^\d+ (?:\p{L}+ )?(?:deals|games)\b|^(?:piles|year|count|total|version|rows): *\d+$/iu;
const WORD = /\p{L}{3,}|[^\P{L}a-z]+|^(?:id|no|nr)\b/giu;
const FAILED_DEAL = [
  /^[^\p{L}\d]*\d/u,
  /^[^\p{L}\d]*(?:(?:deal|game|seed)\b|(?:deals|games|seeds) *[:=])[^\p{L}\d]*\d/iu,
  /[:=]\s*\d[\d\s,;]*$/,
  /^\W*(?:nan|null|none|undefined|inf|infinity|joker)\W*$|^#/i,
  /[^\P{Cc}\t]/u,
];
const LONGEST_TITLE = 500;

/** Whether a line above the first deal is prose, and not a deal or an attempt at one. */
export function isTitle(line: string): boolean {
  if (line.length > LONGEST_TITLE || hasCards(line) || attempt(() => parsePlainLine(line))) return false;
  const text = line.replace(DATE_OR_TIME, "date").replace(COUNT, "count");
  const words = text.match(WORD)?.length ?? 0;
  const numbers = text.match(/\d+/g)?.length ?? 0;
  return words > 0 && numbers <= words && !FAILED_DEAL.some((pattern) => pattern.test(text));
}

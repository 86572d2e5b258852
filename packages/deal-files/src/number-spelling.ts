import { parseDealNumber } from "@corner-suite/engine/deal";
import { type InputError, quote } from "@corner-suite/engine/errors";
import { fault } from "./faults.ts";

const GROUPED = /^[1-9]\d{0,2}([,. '’_])\d{3}(?:\1\d{3}){0,5}$/;
const GROUPED_IN_LAKHS = /^[1-9]\d?(?:,\d\d){1,6},\d{3}$/;
const EXPONENT = /^(\d)(?:[.,](\d+))?e\+?(\d+)$/i;
const BETWEEN_NUMBERS = /[\s;|"“”‘„«»`*()[\]{}]+|,(?!\d)|(?<!\d)[,'’]|['’](?!\d)|\band\b|=(?=")/i;

/** Reads text that is known to be one number, such as a cell of a table. */
export function parseNumber(text: string): number {
  if (/^\d+$/.test(text)) return parseDealNumber(text);
  if (/^\d{1,3}[.,]\d{3}$/.test(text)) {
    const digits = text.replace(/\D/, "");
    throw fault(
      `${quote(text)} could have a decimal mark or a thousands separator. For deal ${digits}, write ${digits}.`,
    );
  }
  if (GROUPED.test(text)) return parseDealNumber(text.replace(/\D/g, ""));
  return parseDealNumber(expandExponent(text) ?? /^(\d+)[.,]0*$/.exec(text)?.[1] ?? text);
}

/** A number such as 3.3E+01 is taken only if every one of its digits is written. */
function expandExponent(text: string): string | undefined {
  const match = EXPONENT.exec(text);
  if (!match) return undefined;
  const [, first, fraction = "", exponent] = match;
  const places = Number(exponent);
  if (fraction.length >= places) return /^0*$/.test(fraction.slice(places)) ? first + fraction.slice(0, places) : text;
  throw fault(
    `${quote(text)} may have been rounded, as spreadsheets do to long numbers. Format the column as text, and write every digit.`,
  );
}

/** Reads a line of deal numbers. */
export function parseNumberList(text: string): number[] {
  if (/^\d+$/.test(text)) return [parseDealNumber(text)];
  for (const part of text.split(/[;|\t"“”()[\]]|, /)) checkNotGrouped(part.trim(), " ");
  const words = text.split(BETWEEN_NUMBERS).filter(Boolean);
  // A lone dash says little in a message.
  if (words.some((word) => /^[\p{P}\p{S}]+$/u.test(word))) throw notADeal(text);
  return words.flatMap(parseWord);
}

function parseWord(word: string): number[] {
  if (!/^[-+−.]?\d/.test(word)) throw notADeal(word);
  if (/^\d+(?:[-–—]|\.\.)\d+$/.test(word)) {
    throw fault(`${quote(word)} is not a deal number. For a range, list each deal or use simulate --from and --deals.`);
  }
  if (!word.includes(",") || EXPONENT.test(word) || /^\d+,00$/.test(word)) return [parseNumber(word)];
  checkNotGrouped(word, ",");
  return word.split(",").map(parseNumber);
}

function checkNotGrouped(text: string, separator: " " | ","): void {
  if (!text.includes(separator)) return;
  const isGrouped = GROUPED.test(text.replace(/[.,]\d{0,2}$/, "")) || GROUPED.test(text) || GROUPED_IN_LAKHS.test(text);
  // In a longer list, only the leading zero of a group gives it away.
  const grouped = isGrouped ? text : /(?<!\d)[1-9]\d{0,2}[ ,]0\d\d(?!\d)/.exec(text)?.[0];
  if (grouped === undefined || !grouped.includes(separator)) return;
  throw fault(
    `${quote(grouped)} could be one deal or several. Write one number without separators, or put each deal on its own line.`,
  );
}

function notADeal(word: string): InputError {
  return fault(`${quote(word)} is neither a deal number nor a card. Correct it, or put "# " before a comment.`);
}

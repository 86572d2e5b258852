import { type BatchResult, OUTCOMES } from "@corner-suite/engine";
import { countOf, type DealName, type Deals, isRange } from "../planning/deals.ts";
import type { Setting } from "../planning/setting.ts";

const LONGEST_NUMBER = 16;
const LONGEST_CARD_LIST = 52 * 3;
const ZERO = "0".charCodeAt(0);
const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** The first line of the CSV. A sweep has a row for each deal and setting, and three more columns to tell them apart. */
export function headerOf(settings: readonly Setting[]): string {
  return `deal,result,score,states${settings.length > 1 ? ",rules,piles,player" : ""}\n`;
}

/** The CSV rows of some deals, given one batch for each setting. They are built as bytes, which leaves no garbage. */
export function rowsOf(deals: Deals, settings: readonly Setting[], batches: readonly BatchResult[]): string {
  const forms = settings.map((setting, index) => rowForm(setting, batches[index], settings.length > 1));
  const longestDeal = isRange(deals) ? LONGEST_NUMBER : LONGEST_CARD_LIST;
  const longestRows = forms.reduce((sum, form) => sum + longestDeal + form.longest, 0);
  const count = countOf(deals);
  const bytes = scratchOf(count * longestRows);
  const end = putRows(bytes, forms, count, isRange(deals) ? deals.from : deals);
  return decoder.decode(bytes.subarray(0, end));
}

/** `deals` is a list, or the first number of a range. Gives the end of what was written. */
function putRows(
  bytes: Uint8Array,
  forms: readonly RowForm[],
  count: number,
  deals: number | readonly DealName[],
): number {
  let end = 0;
  for (let i = 0; i < count; i++) {
    const deal = typeof deals === "number" ? deals + i : deals[i];
    for (let setting = 0; setting < forms.length; setting++) {
      const { outcomes, figures, middles, ending } = forms[setting];
      end = typeof deal === "number" ? putNumber(bytes, end, deal) : putBytes(bytes, end, encoder.encode(deal));
      end = putBytes(bytes, end, middles[outcomes[i]]);
      end = putNumber(bytes, end, figures[i]);
      end = putBytes(bytes, end, ending);
    }
  }
  return end;
}

/** A row is the deal, the middle for its outcome, its figure (a score or the states) and the ending. */
interface RowForm {
  readonly outcomes: Uint8Array;
  readonly figures: Uint8Array | Uint32Array;
  readonly middles: readonly Uint8Array[];
  readonly ending: Uint8Array;
  readonly longest: number;
}

function rowForm({ rules, piles, player }: Setting, batch: BatchResult, isSweep: boolean): RowForm {
  const isSolver = player === "solver";
  const middles = OUTCOMES.map((outcome) => encoder.encode(isSolver ? `,${outcome},,` : `,${outcome},`));
  const ending = encoder.encode(`${isSolver ? "" : ","}${isSweep ? `,${rules},${piles},${textCell(player)}` : ""}\n`);
  const longest = Math.max(...middles.map((middle) => middle.length)) + LONGEST_NUMBER + ending.length;
  return { outcomes: batch.outcomes, figures: isSolver ? batch.states : batch.scores, middles, ending, longest };
}

/** Quotes text for CSV, and keeps a spreadsheet from taking it for a formula. */
function textCell(text: string): string {
  const inert = /^[=+\-@\t\r]/.test(text) ? `'${text}` : text;
  return /[",;\t\r\n]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}

let scratch = new Uint8Array(0);

function scratchOf(length: number): Uint8Array {
  if (scratch.length < length) scratch = new Uint8Array(length);
  return scratch;
}

function putBytes(bytes: Uint8Array, at: number, text: Uint8Array): number {
  for (let i = 0; i < text.length; i++) bytes[at + i] = text[i];
  return at + text.length;
}

function putNumber(bytes: Uint8Array, at: number, value: number): number {
  let end = at + 1;
  for (let power = 10; power <= value; power *= 10) end++;
  for (let place = end - 1, rest = value; place >= at; place--) {
    const tens = Math.floor(rest / 10);
    bytes[place] = ZERO + (rest - tens * 10);
    rest = tens;
  }
  return end;
}

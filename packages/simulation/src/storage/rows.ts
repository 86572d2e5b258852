import { type BatchResult, OUTCOMES } from "@corner-suite/engine";
import type { GameLoss } from "../counting/loss-totals.ts";
import { countOf, type DealName, type Deals, isRange } from "../planning/deals.ts";
import { isSolver, type Setting } from "../planning/setting.ts";

const LONGEST_NUMBER = 16;
const LONGEST_CARD_LIST = 52 * 3;
const LONGEST_LOSS = 32;
const NEWLINE = 10;
const ZERO = "0".charCodeAt(0);
const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** One setting's deals. `losses` has an entry for each, if the setting asks for them. */
export interface RowSource {
  readonly batch: BatchResult;
  readonly losses?: readonly (GameLoss | null)[];
}

/** The first line of the CSV. A sweep has a row for each deal and setting, and three more columns to tell them apart. */
export function headerOf(settings: readonly Setting[]): string {
  const [{ position, losses }] = settings;
  const sweep = settings.length > 1 ? ",rules,piles,player" : "";
  const loss = losses ? ",cause,piles_needed,losing_draw,no_win_after" : "";
  return `${position === undefined ? "deal" : "future"},result,score,states${sweep}${loss}\n`;
}

/** The CSV rows of some deals, given a source for each setting. They are built as bytes, which leaves no garbage. */
export function rowsOf(deals: Deals, settings: readonly Setting[], sources: readonly RowSource[]): string {
  const forms = settings.map((setting, index) => rowForm(setting, sources[index], settings.length > 1));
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
      const { outcomes, figures, middles, ending, lossCells } = forms[setting];
      end = typeof deal === "number" ? putNumber(bytes, end, deal) : putBytes(bytes, end, encoder.encode(deal));
      end = putBytes(bytes, end, middles[outcomes[i]]);
      end = putNumber(bytes, end, figures[i]);
      end = putBytes(bytes, end, ending);
      if (lossCells) end = putBytes(bytes, end, encoder.encode(lossCells(i)));
      bytes[end++] = NEWLINE;
    }
  }
  return end;
}

/** A row is the deal, the middle for its outcome, its figure (a score or the states), the ending and the loss. */
interface RowForm {
  readonly outcomes: Uint8Array;
  readonly figures: Uint8Array | Uint32Array;
  readonly middles: readonly Uint8Array[];
  readonly ending: Uint8Array;
  readonly lossCells: ((index: number) => string) | undefined;
  readonly longest: number;
}

function rowForm(setting: Setting, { batch, losses }: RowSource, isSweep: boolean): RowForm {
  const { rules, piles, player } = setting;
  const [before, figures, after] = isSolver(setting) ? [",", batch.states, ""] : ["", batch.scores, ","];
  const middles = OUTCOMES.map((outcome) => encoder.encode(`,${outcome},${before}`));
  const ending = encoder.encode(`${after}${isSweep ? `,${rules},${piles},${textCell(player)}` : ""}`);
  const longest = Math.max(...middles.map((middle) => middle.length)) + LONGEST_NUMBER + ending.length + LONGEST_LOSS;
  const lossCells = (index: number): string => {
    const loss = losses?.[index];
    return ["", loss?.cause, batch.pilesNeeded[index], loss?.draw, loss?.noWinAfter].join();
  };
  return { outcomes: batch.outcomes, figures, middles, ending, lossCells: losses && lossCells, longest };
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

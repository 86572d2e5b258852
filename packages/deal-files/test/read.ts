import { dealCards, InputError } from "@corner-suite/engine";
import { expect } from "vitest";
import { decodeText } from "../src/decode-text.ts";
import { parseDealFile } from "../src/index.ts";

export const SIX = dealCards(6);
export const THIRTY_THREE = dealCards(33);

/** The deals of a file: numbers, or lists of cards. */
export function read(content) {
  const text = decodeText(typeof content === "string" ? Buffer.from(content) : content, "deals.txt");
  return parseDealFile(text, "deals.txt").deals.map(({ number, cards }) => number ?? cards);
}

/** The message with which a file is refused. */
export function refusal(content) {
  let deals: unknown;
  try {
    deals = read(content);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return error.message;
  }
  return expect.unreachable(`It was read as ${JSON.stringify(deals).slice(0, 200)}`);
}

export function inRows(cards, length, separator = " ") {
  const rows = Array.from({ length: Math.ceil(cards.length / length) }, (_, row) =>
    cards.slice(row * length, (row + 1) * length).join(separator),
  );
  return rows.join("\n");
}

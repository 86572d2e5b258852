// The saved games, one a line.
import { createRecord, OUTCOMES } from "@corner-suite/engine";
import { DECK } from "@corner-suite/engine/cards";
import { decodeMove } from "@corner-suite/engine/packed-moves";
import { cardsOf, countOf, dealAt } from "../planning/deals.ts";
import type { Played } from "../running/batch.ts";
import { type ByteWriter, bytesOf } from "./bytes.ts";

const MOVES: Uint8Array[] = new Array(2 ** 16);
/** The middle of a line, which each deal's cards are written into. */
const CARDS = bytesOf(`"cards":${JSON.stringify(DECK)},"moves":[`);
const FIRST_CARD = '"cards":["'.length;
const CARD_BYTES = '"AC",'.length;

/** Writes the games of some deals in the order of their rows. Each batch has its moves. */
export function putGames(writer: ByteWriter, played: readonly Played[]): void {
  const [{ deals, engine }] = played;
  const frames = played.map(frameOf);
  for (let i = 0; i < countOf(deals); i++) {
    const deal = dealAt(deals, i);
    const cards = cardsOf(deal, engine);
    for (const [index, { batch }] of played.entries()) {
      const { codes, ends } = batch.moves as NonNullable<typeof batch.moves>;
      writer.put(frames[index].head);
      if (typeof deal === "number") writer.putAscii(`"deal":"${deal}",`);
      writer.put(withCards(cards));
      putMoves(writer, codes, ends[i - 1] ?? 0, ends[i]);
      writer.put(frames[index].tails[batch.outcomes[i]]);
    }
  }
}

function withCards(cards: readonly string[]): Uint8Array {
  for (let i = 0, at = FIRST_CARD; i < cards.length; i++, at += CARD_BYTES) {
    CARDS[at] = cards[i].charCodeAt(0);
    CARDS[at + 1] = cards[i].charCodeAt(1);
  }
  return CARDS;
}

/** What a setting's lines begin with, and for each outcome what they end with. */
function frameOf({ setting: { rules, piles, player } }: Played): { head: Uint8Array; tails: Uint8Array[] } {
  const { format, version, undone } = createRecord(0);
  return {
    head: bytesOf(`${JSON.stringify({ format, version, rules, piles }).slice(0, -1)},`),
    tails: OUTCOMES.map((result) => bytesOf(`],${JSON.stringify({ undone, player, result }).slice(1)}\n`)),
  };
}

function putMoves(writer: ByteWriter, codes: Uint16Array, start: number, end: number): void {
  for (let at = start; at < end; at++) {
    MOVES[codes[at]] ??= bytesOf(`"${decodeMove(codes[at])}",`);
    writer.put(MOVES[codes[at]]);
  }
  // The last move takes no comma.
  if (end > start) writer.end--;
}

import { IllegalMoveError } from "./errors.ts";
import { type CardMove, type Move, placementOf } from "./notation.ts";
import type { Refusal } from "./refusal.ts";
import type { Table } from "./table.ts";

/** The error for a refused move. Each engine finds the reason by its own rules; the wording is shared. */
export function refusalError(refusal: Refusal, table: Table, move: Move, index: number): IllegalMoveError {
  return new IllegalMoveError(refusal, sentenceFor(refusal, table, move), index);
}

function sentenceFor(refusal: Refusal, { rules, piles, drawn, held }: Table, move: Move): string {
  if (refusal === "game-over") return "The game is over.";
  if (refusal === "must-place") return `${drawn} has been drawn and must be placed first.`;
  const { card, pileIndex } = placementOf(move as CardMove);
  switch (refusal) {
    case "card-in-stock":
      return `${card} has not been drawn yet.`;
    case "card-set-aside":
      return `${card} was set aside, and never returns.`;
    case "no-pile-moves":
      return `${card} is on the tableau, where it stays under the ${rules.name} rules.`;
    case "card-covered": {
      const cards = piles.find((pile) => pile.includes(card)) ?? held;
      return `${card} is covered by ${cards[cards.indexOf(card) + 1]}.`;
    }
    case "no-such-pile":
      return `There is no pile ${pileIndex + 1}: piles count from 1 to ${piles.length}.`;
    case "same-pile":
      return `${card} is already on pile ${pileIndex + 1}.`;
    case "does-not-fit":
      return `${card} does not go on ${piles[pileIndex].at(-1)}: a card needs a top card one rank higher, or an empty pile.`;
  }
}

import type { Card } from "./cards.ts";
import type { IllegalMoveCode } from "./errors.ts";
import { DRAW, type Move, type Placement, placementOf } from "./notation.ts";
import { type Position, statusOf } from "./position.ts";
import { fits } from "./table.ts";

export interface Refusal {
  readonly code: IllegalMoveCode;
  readonly message: string;
}

/** Why the rules forbid a move, or null if they allow it. */
export function refusalOf(position: Position, move: Move): Refusal | null {
  const status = statusOf(position);
  if (status !== "playing") return { code: "game-over", message: `The game is over: it was ${status}.` };
  const placement = move === DRAW ? null : placementOf(move);
  if (position.drawn !== null && placement?.card !== position.drawn) {
    return { code: "must-place", message: `${position.drawn} has been drawn and must be placed first.` };
  }
  return placement && (sourceRefusal(position, placement.card) ?? targetRefusal(position, placement));
}

function sourceRefusal({ rules, piles, drawn, held, stock }: Position, card: Card): Refusal | null {
  if (card === drawn) return null;
  if (stock.includes(card)) return { code: "card-in-stock", message: `${card} has not been drawn yet.` };
  if (held.includes(card)) {
    if (rules.unplayable === "aside")
      return { code: "card-set-aside", message: `${card} was set aside, and never returns.` };
    return rules.unplayable === "waste" ? coverRefusal(held, card) : null;
  }
  if (!rules.pileMoves) {
    return {
      code: "no-pile-moves",
      message: `${card} is on the tableau, where it stays under the ${rules.name} rules.`,
    };
  }
  return coverRefusal(piles.find((pile) => pile.includes(card)) ?? [], card);
}

function coverRefusal(cards: readonly Card[], card: Card): Refusal | null {
  const cover = cards.at(cards.indexOf(card) + 1);
  return cover === undefined ? null : { code: "card-covered", message: `${card} is covered by ${cover}.` };
}

function targetRefusal({ piles }: Position, { card, pileIndex }: Placement): Refusal | null {
  if (pileIndex < 0 || pileIndex >= piles.length) {
    return {
      code: "no-such-pile",
      message: `There is no pile ${pileIndex + 1}: piles count from 1 to ${piles.length}.`,
    };
  }
  const top = piles[pileIndex].at(-1);
  if (top === card) return { code: "same-pile", message: `${card} is already on pile ${pileIndex + 1}.` };
  if (fits(card, piles[pileIndex])) return null;
  return {
    code: "does-not-fit",
    message: `${card} does not go on ${top}: a card needs a top card one rank higher, or an empty pile.`,
  };
}

import type { Card } from "./cards.ts";
import type { IllegalMoveCode } from "./errors.ts";
import { DRAW, type Move, type Placement, placementOf } from "./notation.ts";
import { type Position, uncheckedStatus } from "./position.ts";
import { fits, playableHeldCards } from "./table.ts";

export type Refusal = Exclude<IllegalMoveCode, "malformed-move">;

/** Why the rules forbid a move, or null if they allow it. */
export function refusalOf(position: Position, move: Move): Refusal | null {
  if (uncheckedStatus(position) !== "playing") return "game-over";
  const placement = move === DRAW ? null : placementOf(move);
  if (position.drawn !== null && placement?.card !== position.drawn) return "must-place";
  return placement && (sourceRefusal(position, placement.card) ?? targetRefusal(position, placement));
}

function sourceRefusal(position: Position, card: Card): Refusal | null {
  const { rules, piles, drawn, held, stock } = position;
  if (card === drawn) return null;
  if (stock.includes(card)) return "card-in-stock";
  if (held.includes(card)) {
    if (rules.unplayable === "aside") return "card-set-aside";
    return playableHeldCards(position).includes(card) ? null : "card-covered";
  }
  if (!rules.pileMoves) return "no-pile-moves";
  return piles.some((pile) => pile.at(-1) === card) ? null : "card-covered";
}

function targetRefusal({ piles }: Position, { card, pileIndex }: Placement): Refusal | null {
  if (pileIndex < 0 || pileIndex >= piles.length) return "no-such-pile";
  if (piles[pileIndex].at(-1) === card) return "same-pile";
  return fits(card, piles[pileIndex]) ? null : "does-not-fit";
}

import type { Card, Position } from "@corner-suite/engine";
import { placementOf } from "@corner-suite/engine/notation";
import { uncheckedLegalMoves } from "@corner-suite/engine/position";

/** The indices of the piles that a card may go to. */
export function targetsOf(position: Position, card: Card): number[] {
  return uncheckedLegalMoves(position).flatMap((move) =>
    move !== "d" && move.startsWith(card) ? placementOf(move).pileIndex : [],
  );
}

/** The obvious place: the longest pile to build on, or else an empty one, unless the card lies alone already. */
export function obviousTarget({ piles }: Position, card: Card, targets: readonly number[]): number | undefined {
  const liesAlone = piles.some((pile) => pile[0] === card);
  const useful = targets.filter((index) => piles[index].length > 0 || !liesAlone);
  return useful.sort((one, other) => piles[other].length - piles[one].length)[0];
}

/** A card of a pile with the cards that lie on it; any other card by itself. */
export function runFrom({ piles }: Position, card: Card): readonly Card[] {
  const pile = piles.find((cards) => cards.includes(card));
  return pile?.slice(pile.indexOf(card)) ?? [card];
}

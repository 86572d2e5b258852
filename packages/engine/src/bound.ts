import { type Card, countByRank, rankOf } from "./cards.ts";
import type { Position } from "./position.ts";
import { heldCardsReturn } from "./rule-sets.ts";

/** What one draw asks of the tableau, whatever the player does. */
export interface DrawNeed {
  /** Which draw this is, counting from 1. */
  readonly draw: number;
  readonly card: Card;
  /** The fewest piles that hold the cards so far with this one on top of a pile. */
  readonly piles: number;
}

/**
 * The bound, draw by draw. It holds where every drawn card has to go on the tableau at once,
 * and so not with a waste or a hand.
 */
export function drawNeeds(cards: readonly Card[]): DrawNeed[] {
  const drawnOfRank = countByRank([]);
  // A card rests only on the next rank up, so each card of a rank beyond the count of that next rank needs a pile of its own.
  let fewest = 0;
  return cards.map((card, index) => {
    const rank = rankOf(card);
    if (drawnOfRank[rank] >= drawnOfRank[rank + 1]) fewest++;
    const piles = fewest;
    // Only after it is down can the new card take in a pile that starts one rank lower.
    if (drawnOfRank[rank - 1] > drawnOfRank[rank]) fewest--;
    drawnOfRank[rank]++;
    return { draw: index + 1, card, piles };
  });
}

/** The bound for each card to come, a drawn card that waits included. The order of those before does not change it. */
export function needsToCome({ piles, held, drawn, stock }: Position): DrawNeed[] {
  const past = held.concat(...piles);
  return drawNeeds(past.concat(drawn ?? [], stock)).slice(past.length);
}

/** The piles that the tightest of a position's cards to come needs. */
export function pilesNeededFrom(position: Position): number {
  return Math.max(0, ...needsToCome(position).map((need) => need.piles));
}

/** The first card to come that no play can place. Held cards need no pile, but by END all are down at the last draw. */
export function impossibleDrawOf(position: Position): DrawNeed | undefined {
  const { rules } = position;
  const needs = needsToCome(position).slice(heldCardsReturn(rules) ? -1 : 0);
  return needs.find((need) => need.piles > rules.piles);
}

/** Whether a position is lost for a reason that takes no search. */
export function isRefuted(position: Position): boolean {
  return (position.held.length > 0 && !heldCardsReturn(position.rules)) || impossibleDrawOf(position) !== undefined;
}

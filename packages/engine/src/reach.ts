import { rankOf } from "./cards.ts";
import { type CardMove, placementOf } from "./notation.ts";
import { cardMoves, moveCard, type Table } from "./table.ts";
import type { View } from "./view.ts";

/** A layout from which the next card could be drawn, and the fewest moves that lead to it. */
export interface Reach {
  readonly view: View;
  readonly moves: readonly CardMove[];
}

/**
 * The layouts within reach before the next draw, nearest first, each found only when it is asked for.
 * Layouts that differ only in suits or in the order of the piles count as one.
 */
export function* layoutsWithinReach(view: View): Generator<Reach, void, undefined> {
  const queue: Reach[] = [{ view, moves: [] }];
  const seen = new Set([layoutKey(view)]);
  for (const reach of queue) {
    if (reach.view.drawn === null) {
      yield reach;
      // END: nothing moves once the last card is down.
      if (view.unseen.length === 0) continue;
    }
    for (const move of distinctMoves(reach.view)) {
      const next = moveCard(reach.view, move);
      const key = layoutKey(next);
      if (seen.has(key)) continue;
      seen.add(key);
      queue.push({ view: next, moves: [...reach.moves, move] });
    }
  }
}

/** Empty piles are all alike, so the first stands for the rest. */
function distinctMoves(table: Table): CardMove[] {
  const firstEmpty = table.piles.findIndex((pile) => pile.length === 0);
  return cardMoves(table).filter((move) => {
    const { pileIndex } = placementOf(move);
    return pileIndex === firstEmpty || table.piles[pileIndex].length > 0;
  });
}

/** Equal for two tables of one turn that differ only in suits, or in the order of the piles or of a hand. */
export function layoutKey({ rules, piles, held }: Table): string {
  const pileCodes = piles
    .map((pile) => (pile.length === 0 ? 0 : rankOf(pile[0]) * 16 + pile.length))
    .sort((a, b) => a - b);
  const heldRanks = held.map(rankOf);
  if (rules.unplayable === "hand") heldRanks.sort((a, b) => a - b);
  return String.fromCharCode(...pileCodes, ...heldRanks);
}

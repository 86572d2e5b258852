import { type Card, rankOf } from "../cards.ts";
import { isMove } from "../notation.ts";
import type { Position } from "../position.ts";

/**
 * The score after some moves, or null if one of them is illegal. The rules are stated again here, since the reference
 * solver writes its moves with the reference rules.
 */
export function scoreAfter(start: Position, moves: readonly unknown[]): number | null {
  const { rules } = start;
  const [piles, held, stock] = [start.piles.map((pile) => [...pile]), [...start.held], [...start.stock]];
  let { drawn } = start;
  for (const move of moves) {
    if (!isMove(move) || (drawn === null && stock.length === 0)) return null; // END
    if (move === "d") {
      if (drawn !== null) return null; // PLACE, LOSE
      const card = stock.shift() as Card;
      if (rules.unplayable === "lose" || piles.some((pile) => takes(pile, card))) drawn = card;
      else held.push(card);
      continue;
    }
    const card = move.slice(0, 2) as Card;
    const target = piles[Number(move.slice(3)) - 1];
    if (!target || !takes(target, card)) return null;
    if (drawn !== null) {
      if (card !== drawn) return null; // PLACE
      drawn = null;
    } else if (rules.unplayable === "hand" ? held.includes(card) : rules.unplayable === "waste" && held.at(-1) === card)
      held.splice(held.indexOf(card), 1);
    else if (!rules.pileMoves || !piles.find((pile) => pile.at(-1) === card)?.pop()) return null; // SHIFT, STRICT
    target.push(card);
  }
  return piles.reduce((score, pile) => score + pile.length, 0);
}

/** SPACE and BUILD. */
function takes(pile: readonly Card[], card: Card): boolean {
  return pile.length === 0 || rankOf(pile[pile.length - 1]) === rankOf(card) + 1;
}

import { type Card, rankOf } from "./cards.ts";
import { type CardMove, makeCardMove, placementOf } from "./notation.ts";
import { playableHeld, type Rules } from "./rule-sets.ts";

/** A pile's cards, base first. */
export type Pile = readonly Card[];

/** The cards that lie face up. */
export interface Table {
  readonly rules: Rules;
  readonly piles: readonly Pile[];
  /** The card that waits to be placed, or the card that lost the game. */
  readonly drawn: Card | null;
  /** Set-aside, waste or hand cards, oldest first. */
  readonly held: readonly Card[];
}

/** BUILD: the rank that a card goes on. */
export function hostRank(rank: number): number {
  return rank + 1;
}

export function buildsOn(rank: number, top: number): boolean {
  return top === hostRank(rank);
}

/** BUILD and SPACE. */
export function fits(card: Card, pile: Pile): boolean {
  const top = pile.at(-1);
  return top === undefined || buildsOn(rankOf(card), rankOf(top));
}

export function fitsSomewhere(card: Card, table: Table): boolean {
  return table.piles.some((pile) => fits(card, pile));
}

export function playableHeldCards({ rules, held }: Table): readonly Card[] {
  return playableHeld(rules, held);
}

/** PLACE while a drawn card waits; otherwise SHIFT, SINGLE and STRICT, and the held cards. */
export function movableCards(table: Table): readonly Card[] {
  if (table.drawn !== null) return [table.drawn];
  const tops = table.rules.pileMoves ? table.piles.flatMap((pile) => pile.slice(-1)) : [];
  return [...tops, ...playableHeldCards(table)];
}

/** Every move of a card: from the piles left to right and then the held cards, each to the piles left to right. */
export function cardMoves(table: Table): CardMove[] {
  const moves: CardMove[] = [];
  for (const card of movableCards(table)) {
    table.piles.forEach((pile, index) => {
      if (fits(card, pile)) moves.push(makeCardMove(card, index));
    });
  }
  return moves;
}

/** Makes one of `cardMoves(table)`, unchecked. */
export function moveCard<T extends Table>(table: T, move: CardMove): T {
  const { card, pileIndex } = placementOf(move);
  const piles = table.piles.map((pile, index) => {
    if (index === pileIndex) return [...pile, card];
    return pile.at(-1) === card ? pile.slice(0, -1) : pile;
  });
  return { ...table, piles, drawn: null, held: table.held.filter((other) => other !== card) };
}

/** SCORE: the number of cards on the tableau. */
export function uncheckedScore(table: Pick<Table, "piles">): number {
  return table.piles.reduce((sum, pile) => sum + pile.length, 0);
}

import { type Card, DECK } from "./cards.ts";
import type { Position } from "./position.ts";
import type { Table } from "./table.ts";

/** What a fair player sees: the table and which cards are left, never their order. */
export interface View extends Table {
  /** The undrawn cards, sorted from AC to KS. */
  readonly unseen: readonly Card[];
}

/** Hides the order of a position's stock. */
export function uncheckedView({ rules, piles, drawn, held, stock }: Position): View {
  const left = new Set(stock);
  return { rules, piles, drawn, held, unseen: DECK.filter((card) => left.has(card)) };
}

/** Gives a view a stock: its undrawn cards, in the order in which they lie among `cards`. */
export function inOrderOf({ rules, piles, drawn, held, unseen }: View, cards: readonly Card[] = unseen): Position {
  const left = new Set(unseen);
  return { rules, piles, drawn, held, stock: cards.filter((card) => left.has(card)) };
}

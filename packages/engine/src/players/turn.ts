import type { Card } from "../cards.ts";
import { type CardMove, DRAW, type Move, makeCardMove } from "../notation.ts";
import { moveCard } from "../table.ts";
import type { View } from "../view.ts";

/** A player's turn as it is written down: the moves so far, and the view that they lead to. */
export class Turn {
  view: View;
  readonly moves: CardMove[] = [];

  constructor(view: View) {
    this.view = view;
  }

  play(move: CardMove): void {
    this.view = moveCard(this.view, move);
    this.moves.push(move);
  }

  put(card: Card, pileIndex: number): void {
    this.play(makeCardMove(card, pileIndex));
  }

  /** Moves the top card of one pile to another. */
  shift(from: number, to: number): void {
    this.put(this.view.piles[from].at(-1) as Card, to);
  }

  /** The indexes of the empty piles, from left to right. */
  spaces(): number[] {
    return this.view.piles.flatMap((pile, index) => (pile.length === 0 ? [index] : []));
  }

  /** END: nothing moves once the last card is down. */
  get isGameOver(): boolean {
    return this.view.drawn === null && this.view.unseen.length === 0;
  }

  /** The whole turn, with the draw that ends it. */
  finish(): Move[] {
    return this.isGameOver ? [...this.moves] : [...this.moves, DRAW];
  }
}

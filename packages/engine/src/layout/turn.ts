import { type Card, rankOf } from "../cards.ts";
import { type CardMove, DRAW, type Move, makeCardMove } from "../notation.ts";
import { moveCard, playableHeldCards } from "../table.ts";
import type { View } from "../view.ts";
import { type Carry, shiftsOfCarry } from "./carry.ts";
import { layoutOf, OFF_TABLE, type Shift } from "./layout.ts";

/** A turn as it is written down: the moves so far, and the view that they lead to. */
export class Turn {
  view: View;
  readonly moves: CardMove[];

  constructor(view: View, moves: readonly CardMove[] = []) {
    this.view = view;
    this.moves = [...moves];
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

  /** Makes moves that were found without suits. */
  follow(shifts: readonly Shift[]): this {
    for (const { rank, from, to } of shifts) {
      if (from !== OFF_TABLE) this.shift(from, to);
      else this.put(this.view.drawn ?? playableHeldCards(this.view).filter((card) => rankOf(card) === rank)[0], to);
    }
    return this;
  }

  carry(carries: readonly Carry[]): void {
    for (const carry of carries) this.follow(shiftsOfCarry(layoutOf(this.view), carry));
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

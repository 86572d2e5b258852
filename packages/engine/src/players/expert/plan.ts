import { type Card, rankOf } from "../../cards.ts";
import type { Carry } from "../../layout/carry.ts";
import { layoutOf, pileFor } from "../../layout/layout.ts";
import { Turn } from "../../layout/turn.ts";
import type { CardMove } from "../../notation.ts";

/** What a person would call one action: a card is played, or a run is carried by single moves. */
export interface Step {
  /**
   * `place` plays the drawn card or a held one. `join` carries a whole pile, and `exchange` part of one. `fill` puts a
   * top card in a space, so that a drawn card which builds nowhere is held.
   */
  readonly kind: "place" | "join" | "exchange" | "fill";
  /** The cards that end on another pile, base first. */
  readonly cards: readonly Card[];
  /** The index of that pile. */
  readonly to: number;
  readonly moves: readonly CardMove[];
}

/** A turn that is also written down in steps. */
export class Plan extends Turn {
  readonly steps: Step[] = [];

  /** Pile moves lead from any placement to any other, so the first will do. */
  place(card: Card): void {
    const to = pileFor(layoutOf(this.view), rankOf(card));
    this.record("place", to, () => this.put(card, to));
  }

  override carry(carries: readonly Carry[]): void {
    for (const carry of carries) {
      const [source, target] = [this.view.piles[carry.from], this.view.piles[carry.to]];
      const isWhole = rankOf(source[0]) < rankOf(target[target.length - 1]);
      this.record(isWhole ? "join" : "exchange", carry.to, () => super.carry([carry]));
    }
  }

  private record(kind: Step["kind"], to: number, act: () => void): void {
    const [height, made] = [this.view.piles[to].length, this.moves.length];
    act();
    this.steps.push({ kind, cards: this.view.piles[to].slice(height), to, moves: this.moves.slice(made) });
  }
}

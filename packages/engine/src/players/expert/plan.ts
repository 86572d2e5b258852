import { type Card, rankOf } from "../../cards.ts";
import { afterCarry, type Carry } from "../../layout/carry.ts";
import { type Layout, layoutOf, pileFor } from "../../layout/layout.ts";
import { Turn } from "../../layout/turn.ts";
import type { CardMove } from "../../notation.ts";

/** A step without suits. A fill moves a pile's top card to the leftmost space. */
export type Intent =
  | { readonly kind: "join" | "exchange"; readonly carry: Carry }
  | { readonly kind: "place"; readonly rank: number }
  | { readonly kind: "fill"; readonly from: number };

/** The steps of a turn, and the layout that they lead to. They are found on layouts, and only then made with cards. */
export interface Plan {
  readonly layout: Layout;
  readonly intents: readonly Intent[];
}

/** What a person would call one action: a card is played, or a run is carried by single moves. */
export interface Step {
  /**
   * `place` plays the drawn card or a held one. `join` carries a whole pile, and `exchange` part of one. `fill` puts a
   * top card in a space, so that a drawn card which builds nowhere is held.
   */
  readonly kind: Intent["kind"];
  /** The cards that end on another pile, base first. */
  readonly cards: readonly Card[];
  /** The index of that pile. */
  readonly to: number;
  readonly moves: readonly CardMove[];
}

export function planFrom(layout: Layout): Plan {
  return { layout, intents: [] };
}

export function withIntent({ intents }: Plan, intent: Intent, layout: Layout): Plan {
  return { layout, intents: [...intents, intent] };
}

export function withCarry(plan: Plan, kind: "join" | "exchange", carry: Carry): Plan {
  return withIntent(plan, { kind, carry }, afterCarry(plan.layout, carry));
}

/** A turn that is also written down in steps. */
export class SteppedTurn extends Turn {
  readonly steps: Step[] = [];

  make(intent: Intent): void {
    const { piles } = this.view;
    const made = this.moves.length;
    const to = this.move(intent);
    const cards = this.view.piles[to].slice(piles[to].length);
    this.steps.push({ kind: intent.kind, cards, to, moves: this.moves.slice(made) });
  }

  /** Returns the pile that the cards go to. */
  private move(intent: Intent): number {
    if (intent.kind === "place") {
      // Pile moves lead from any placement to any other, so the first will do.
      const to = pileFor(layoutOf(this.view), intent.rank);
      this.put(this.view.drawn ?? (this.view.held.findLast((card) => rankOf(card) === intent.rank) as Card), to);
      return to;
    }
    if (intent.kind === "fill") {
      const [to] = this.spaces();
      this.shift(intent.from, to);
      return to;
    }
    this.carry([intent.carry]);
    return intent.carry.to;
  }
}

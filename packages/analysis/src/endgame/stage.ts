import type { Rules } from "@corner-suite/engine";
import { KING } from "@corner-suite/engine/cards";
import { fewestPiles } from "@corner-suite/engine/layout";
import { heldCardsReturn } from "@corner-suite/engine/rule-sets";

/** Where the cards are, by rank, whatever the layout of the piles. */
export interface Cards {
  /** How many of each rank are on the piles. */
  readonly placed: readonly number[];
  /** Only those that can return, oldest first. */
  readonly held: readonly number[];
  readonly undrawn: readonly number[];
  /** How many more have to be placed. */
  readonly toGo: number;
}

/** What the stages of one endgame share. */
export interface Setting {
  readonly rules: Rules;
  /** Whether the undrawn cards come in their order, and not in any. */
  readonly peeks: boolean;
  /** Gives the same stage for the same cards. */
  stageOf(cards: Cards): Stage;
}

/** One way for the cards to be, with what is known of its layouts. */
export class Stage {
  readonly cards: Cards;
  readonly isOver: boolean;
  /** The ranks that may be drawn next, once for each card. */
  readonly nextRanks: readonly number[];
  /** The chance of each layout that has been worked out, by its key. */
  readonly chances = new Map<number, number>();
  readonly #setting: Setting;
  readonly #next = new Map<number, Stage>();
  #ceiling: number | undefined;

  constructor(setting: Setting, cards: Cards) {
    this.#setting = setting;
    this.cards = cards;
    this.isOver = cards.toGo <= 0 || cards.undrawn.length === 0;
    this.nextRanks = setting.peeks ? cards.undrawn.slice(0, 1) : cards.undrawn;
  }

  /** No layout has a better chance. This only counts cards, and the piles that they need. */
  get ceiling(): number {
    const { held, undrawn, toGo } = this.cards;
    if (this.isOver || toGo > held.length + undrawn.length) return Number(toGo <= 0);
    this.#ceiling ??= this.nextRanks.reduce((sum, rank) => sum + this.ceilingAfter(rank), 0) / this.nextRanks.length;
    return this.#ceiling;
  }

  /** The same if this rank comes next. */
  ceilingAfter(rank: number): number {
    const { rules } = this.#setting;
    const { placed } = this.cards;
    if (heldCardsReturn(rules)) return 1;
    const needs = fewestPiles(placed) + Number(placed[rank] >= placed[rank + 1]);
    const ifPlaced = needs > rules.piles ? 0 : this.after("place", rank).ceiling;
    return rules.unplayable === "aside" ? Math.max(ifPlaced, this.after("hold", rank).ceiling) : ifPlaced;
  }

  /** A drawn card is placed or held, or a held card is played. */
  after(event: "place" | "hold" | "play", rank: number): Stage {
    const key = event === "place" ? rank : event === "hold" ? -rank : KING + rank;
    let next = this.#next.get(key);
    if (!next) {
      let { placed, held, undrawn, toGo } = this.cards;
      if (event === "play") held = held.toSpliced(held.lastIndexOf(rank), 1);
      else undrawn = undrawn.toSpliced(undrawn.indexOf(rank), 1);
      if (event === "hold") held = [...held, rank];
      else [placed, toGo] = [placed.with(rank, placed[rank] + 1), toGo - 1];
      next = this.#setting.stageOf({ placed, held, undrawn, toGo });
      this.#next.set(key, next);
    }
    return next;
  }
}

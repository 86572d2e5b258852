import { type Rules, scoreOf, type Table } from "@corner-suite/engine";
import { DECK_SIZE, deckIndexOf } from "@corner-suite/engine/cards";
import { EMPTY, OFF_TABLE, pileFor, type Run, runOf, withCard, withoutTop } from "@corner-suite/engine/layout";
import { heldCardsReturn, playableHeld } from "@corner-suite/engine/rule-sets";

/** What a card may lie on, besides another card. */
const FLOOR = -1;
export const HELD = -2;
const IN_STOCK = -3;

/**
 * A move that names what its card goes on, not a pile, so that it keeps its meaning when earlier moves change.
 * A draw and the placing of its card are one step. Cards are indexes into the deck.
 */
export interface BoardMove {
  readonly card: number;
  readonly onto: number;
  readonly draws: boolean;
}

export function rankOfIndex(card: number): number {
  return (card >> 2) + 1;
}

/** A table that is changed in place, to try out many lines of play quickly. */
export class Board {
  readonly rules: Rules;
  runs: Run[] = [];
  /** Each pile's top card, or `FLOOR`. */
  tops: number[] = [];
  /** What each card lies on. */
  under: number[] = [];
  held: number[] = [];
  stock = 0;

  private constructor(rules: Rules) {
    this.rules = rules;
  }

  /** A drawn card that waits to be placed counts as still in the stock. */
  static of(table: Table): Board {
    const { rules, piles, held } = table;
    const board = new Board(rules);
    const stacks = piles.map((pile) => pile.map(deckIndexOf));
    board.runs = piles.map(runOf);
    board.tops = stacks.map((stack) => stack.at(-1) ?? FLOOR);
    board.held = held.map(deckIndexOf);
    board.under = new Array<number>(DECK_SIZE).fill(IN_STOCK);
    for (const card of board.held) board.under[card] = HELD;
    for (const stack of stacks)
      for (const [index, card] of stack.entries()) board.under[card] = stack[index - 1] ?? FLOOR;
    board.stock = DECK_SIZE - held.length - scoreOf(table);
    return board;
  }

  copy(): Board {
    const board = new Board(this.rules);
    board.runs = this.runs.slice();
    board.tops = this.tops.slice();
    board.under = this.under.slice();
    board.held = this.held.slice();
    board.stock = this.stock;
    return board;
  }

  /**
   * Plays the step, or the nearest thing to it that the rules allow, and returns what it played: the very same
   * object if nothing had to change. Null means that a move was left out, or that a draw lost the game.
   */
  play(step: BoardMove): BoardMove | null {
    const { card, draws } = step;
    if (!draws && (this.under[card] === step.onto || !this.canMove(card))) return null;
    const pile = this.pileFor(step);
    if (pile < 0 && !(draws && heldCardsReturn(this.rules))) return null;
    // END: the last draw loses if it leaves any card held.
    if (draws && this.stock === 1 && (pile < 0 || this.held.length > 0)) return null;
    const onto = pile < 0 ? HELD : this.tops[pile];
    this.move(card, pile);
    return onto === step.onto ? step : { card, onto, draws };
  }

  /** Whether every one of the steps can be played just as it is. */
  playsExactly(steps: readonly BoardMove[]): boolean {
    return steps.every((step) => this.play(step) === step);
  }

  /** Moves a card to a pile, or holds it if the pile is `OFF_TABLE`. Unchecked. */
  move(card: number, to: number): void {
    const under = this.under[card];
    if (under === HELD) {
      this.held.splice(this.held.indexOf(card), 1);
    } else if (under === IN_STOCK) {
      this.stock--;
    } else {
      const from = this.tops.indexOf(card);
      this.tops[from] = under;
      this.runs[from] = withoutTop(this.runs[from]);
    }
    if (to === OFF_TABLE) {
      this.under[card] = HELD;
      this.held.push(card);
    } else {
      this.under[card] = this.tops[to];
      this.tops[to] = card;
      this.runs[to] = withCard(this.runs[to], rankOfIndex(card));
    }
  }

  private canMove(card: number): boolean {
    if (this.under[card] !== HELD) return this.rules.pileMoves && this.tops.includes(card);
    return playableHeld(this.rules, this.held).includes(card);
  }

  /** The pile that the step names; else one that its card builds on; else, for a card that has to go down, a space. */
  private pileFor({ card, onto, draws }: BoardMove): number {
    const named = this.tops.indexOf(onto);
    if (named >= 0) return named;
    const pile = pileFor(this.runs, rankOfIndex(card));
    return draws || this.runs[pile] !== EMPTY ? pile : OFF_TABLE;
  }
}

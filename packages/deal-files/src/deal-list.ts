import { type Card, DECK_SIZE, parseCards } from "@corner-suite/engine/cards";
import { LineFault, onLine } from "./faults.ts";
import { MAX_DEALS } from "./limits.ts";

/** A deal, by its number or by its cards. */
export type Deal =
  | { readonly number: number; readonly cards?: undefined }
  | { readonly number?: undefined; readonly cards: readonly Card[] };

/** A deal of a file, with the line where it starts. */
export type DealEntry = Deal & { readonly line: number };

/** Gathers the deals of a file in order. A deal's cards may come in several rows. */
export class DealList {
  readonly #entries: DealEntry[] = [];
  #open: Card[] = [];
  #openLine = 0;
  /** Whether the open deal began in the row where the last one ended. */
  #isOverflow = false;

  /** Adds a deal's number, or a row of cards. */
  add({ number, cards }: Deal, line: number): void {
    if (cards) {
      this.#addRow(cards, line);
    } else {
      this.endDeal();
      this.#push({ number, line });
    }
  }

  /** Refuses cards that have not made a whole deal. */
  endDeal(): void {
    if (this.#open.length === 0) return;
    const last = this.#entries.at(-1);
    const areSurplus = this.#isOverflow && this.#open.length < DECK_SIZE / 2;
    if (areSurplus && last?.cards) checkDeck([...last.cards, ...this.#open], last.line);
    checkDeck(this.#open, this.#openLine);
  }

  finish(): DealEntry[] {
    this.endDeal();
    return this.#entries;
  }

  #addRow(row: readonly Card[], line: number): void {
    // A whole deal in one row does not go on from the row before.
    if (row.length === DECK_SIZE && isDeck(row)) {
      this.endDeal();
      this.#push({ cards: row, line });
      return;
    }
    for (let start = 0; start < row.length; ) {
      if (this.#open.length === 0) [this.#openLine, this.#isOverflow] = [line, start > 0];
      const end = start + DECK_SIZE - this.#open.length;
      const cards = [...this.#open, ...row.slice(start, end)];
      if (cards.length < DECK_SIZE) {
        this.#open = cards;
        return;
      }
      if (!isDeck(cards)) this.#refuse(row.slice(start));
      this.#open = [];
      this.#push({ cards, line: this.#openLine });
      start = end;
    }
  }

  /** Blames whichever is nearer to a deal's size: the open cards alone, or with the rest of the row. */
  #refuse(rest: readonly Card[]): void {
    const all = [...this.#open, ...rest];
    if (DECK_SIZE - this.#open.length < all.length - DECK_SIZE) this.endDeal();
    checkDeck(all.length < DECK_SIZE * 1.5 ? all : all.slice(0, DECK_SIZE), this.#openLine);
  }

  #push(entry: DealEntry): void {
    if (this.#entries.length === MAX_DEALS) {
      const limit = MAX_DEALS.toLocaleString("en");
      throw new LineFault(entry.line, `The file has more than the limit of ${limit} deals. Split it.`);
    }
    this.#entries.push(entry);
  }
}

function isDeck(cards: readonly Card[]): boolean {
  return new Set(cards).size === DECK_SIZE;
}

function checkDeck(cards: readonly Card[], line: number): void {
  onLine(line, () => parseCards(cards));
}

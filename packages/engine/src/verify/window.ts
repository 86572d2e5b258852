// The search behind a proof. It shares nothing with the solvers. examples/verify.py visits the same layouts.

/** The most layouts that one claim may visit. */
export const MAX_LAYOUTS: number = 2_000_000;

/** No rule looks at suits, and a pile is one run of ranks. So a pile is 16 × its base + its top, or 0 if it is empty. */
type Layout = number[];

/** A search of all play from some layouts, for a way to place some ranks in turn. */
export class WindowSearch {
  readonly #seen = new Set<string>();
  readonly #waiting: { layout: Layout; placed: number }[] = [];
  readonly #ranks: readonly number[];
  readonly #movesAfter: number;

  /** Pile moves are made once `movesAfter` of the ranks are down. */
  constructor(ranks: readonly number[], movesAfter: number) {
    this.#ranks = ranks;
    this.#movesAfter = movesAfter;
  }

  get layouts(): number {
    return this.#seen.size;
  }

  /** Whether all play from this layout gets stuck. It also answers false once it has passed `MAX_LAYOUTS`. */
  diesFrom(start: Layout): boolean {
    this.#meet(start.slice(), 0);
    for (let entry = this.#waiting.pop(); entry; entry = this.#waiting.pop()) {
      const { layout, placed } = entry;
      if (placed === this.#ranks.length || this.layouts > MAX_LAYOUTS) return false;
      for (let from = 0; placed >= this.#movesAfter && from < layout.length; from++) {
        const pile = layout[from];
        // Equal piles have equal moves, so the first stands for them all.
        if (pile !== 0 && (from === 0 || pile !== layout[from - 1]))
          this.#placeEachWay(layout, pile & 15, placed, from);
      }
      this.#placeEachWay(layout, this.#ranks[placed], placed + 1, -1);
    }
    return true;
  }

  /** The card is the top of pile `from`, or with −1 the drawn card. */
  #placeEachWay(layout: Layout, rank: number, placed: number, from: number): void {
    for (let to = 0; to < layout.length; to++) {
      if (!takes(layout, to, rank)) continue;
      const next = layout.slice();
      next[to] = withCard(next[to], rank);
      if (from >= 0) next[from] = next[from] >> 4 === rank ? 0 : next[from] + 1;
      this.#meet(next, placed);
    }
  }

  /** No rule looks at the order of the piles, so they are sorted: by insertion, which is quickest on so few. */
  #meet(layout: Layout, placed: number): void {
    for (let next = 1; next < layout.length; next++) {
      const pile = layout[next];
      let at = next;
      for (; at > 0 && layout[at - 1] < pile; at--) layout[at] = layout[at - 1];
      layout[at] = pile;
    }
    const before = this.layouts;
    if (this.#seen.add(String.fromCharCode(...layout)).size > before) this.#waiting.push({ layout, placed });
  }
}

export function layoutOf(piles: readonly (readonly number[])[]): Layout {
  return piles.map((ranks) => 16 * (ranks[0] ?? 0) + (ranks.at(-1) ?? 0));
}

/** Whether every layout of some cards passes a test. They are laid from the kings down, each in every place. */
export function everyLayout(ranks: readonly number[], piles: number, passes: (layout: Layout) => boolean): boolean {
  const counts = new Array<number>(14).fill(0);
  for (const rank of ranks) counts[rank]++;
  // A card lies only on the next rank up, so the cards that outnumber that rank need empty piles.
  const neededBelow = [0, 0];
  for (let rank = 1; rank < 13; rank++)
    neededBelow.push(neededBelow[rank] + Math.max(0, counts[rank] - counts[rank + 1]));

  const layout: Layout = new Array(piles).fill(0);
  const layFrom = (rank: number, left: number, firstPile: number, empties: number): boolean => {
    if (empties < neededBelow[rank]) return true;
    if (left === 0) return rank === 1 ? passes(layout) : layFrom(rank - 1, counts[rank - 1], 0, empties);
    for (let to = firstPile; to < piles; to++) {
      if (!takes(layout, to, rank)) continue;
      const pile = layout[to];
      layout[to] = withCard(pile, rank);
      // Cards of one rank are alike, so they go down from left to right.
      if (!layFrom(rank, left - 1, to + 1, pile === 0 ? empties - 1 : empties)) return false;
      layout[to] = pile;
    }
    return true;
  };
  return layFrom(13, counts[13], 0, piles);
}

/** SPACE and BUILD. Of equal piles side by side, the first stands for them all. */
function takes(layout: Layout, to: number, rank: number): boolean {
  const pile = layout[to];
  return (pile === 0 || (pile & 15) === rank + 1) && (to === 0 || pile !== layout[to - 1]);
}

function withCard(pile: number, rank: number): number {
  return pile === 0 ? 16 * rank + rank : pile - 1;
}

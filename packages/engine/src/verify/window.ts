// The search behind a proof. It shares nothing with the solvers, and mirrors examples/verify.py.

/** The most layouts that one claim may visit. */
export const MAX_LAYOUTS: number = 2_000_000;

/**
 * No rule looks at suits or at the order of the piles, and a pile is one run of ranks. So a pile is 16 × its base +
 * its top, or 0 if it is empty, and a layout is its piles in order of those numbers.
 */
export type Layout = readonly number[];

export function layoutOf(piles: readonly (readonly number[])[]): Layout {
  return piles.map((ranks) => 16 * (ranks[0] ?? 0) + (ranks.at(-1) ?? 0)).sort((a, b) => a - b);
}

/** Every layout of some cards on so many piles, whether or not play could reach it. */
export function* everyLayout(ranks: readonly number[], piles: number): Generator<Layout> {
  const counts = new Array<number>(14).fill(0);
  for (const rank of ranks) counts[rank]++;
  // A card lies only on the next rank up, so the cards that outnumber that rank need empty piles.
  const neededBelow = [0, 0];
  for (let rank = 1; rank < 13; rank++)
    neededBelow.push(neededBelow[rank] + Math.max(0, counts[rank] - counts[rank + 1]));

  // The cards are laid from the kings down, each in every place.
  const unfinished: [number, Layout][] = [[13, new Array(piles).fill(0)]];
  for (let entry = unfinished.pop(); entry; entry = unfinished.pop()) {
    const [rank, above] = entry;
    if (rank === 0) yield above;
    else {
      let layouts = [above];
      for (let card = 0; card < counts[rank]; card++) {
        const next = new Map<string, Layout>();
        for (const layout of layouts) for (const laid of placings(layout, rank)) next.set(keyOf(laid), laid);
        layouts = [...next.values()];
      }
      for (const layout of layouts)
        if (layout.lastIndexOf(0) + 1 >= neededBelow[rank]) unfinished.push([rank - 1, layout]);
    }
  }
}

/**
 * Whether any play from these layouts places all these ranks in turn; null if that takes too many layouts to tell.
 * Pile moves are made once `movesAfter` of the ranks are down.
 */
export function anyPlayPlaces(
  starts: Iterable<Layout>,
  ranks: readonly number[],
  movesAfter: number,
): { readonly places: boolean | null; readonly layouts: number } {
  const seen = new Set<string>();
  const waiting: [number, Layout][] = [];
  const meet = (placed: number, layout: Layout): void => {
    const before = seen.size;
    if (seen.add(keyOf(layout)).size > before) waiting.push([placed, layout]);
  };
  for (const start of starts) {
    meet(0, start);
    for (let entry = waiting.pop(); entry; entry = waiting.pop()) {
      const [placed, layout] = entry;
      if (placed === ranks.length) return { places: true, layouts: seen.size };
      if (seen.size > MAX_LAYOUTS) return { places: null, layouts: MAX_LAYOUTS };
      if (placed >= movesAfter) for (const next of pileMoves(layout)) meet(placed, next);
      for (const next of placings(layout, ranks[placed])) meet(placed + 1, next);
    }
  }
  return { places: false, layouts: seen.size };
}

/** SPACE and BUILD. Equal piles give equal layouts, so the first stands for them all. */
function placings(layout: Layout, rank: number): Layout[] {
  const layouts: Layout[] = [];
  for (let index = 0; index < layout.length; index++) {
    const pile = layout[index];
    if (index > 0 && pile === layout[index - 1]) continue;
    if (pile === 0) layouts.push(withPile(layout, index, 16 * rank + rank));
    else if (pile % 16 === rank + 1) layouts.push(withPile(layout, index, pile - 1));
  }
  return layouts;
}

/** SHIFT: a top card is taken up, and placed. */
function pileMoves(layout: Layout): Layout[] {
  const layouts: Layout[] = [];
  for (let index = 0; index < layout.length; index++) {
    const pile = layout[index];
    const top = pile % 16;
    if (pile !== 0) layouts.push(...placings(withPile(layout, index, pile >> 4 === top ? 0 : pile + 1), top));
  }
  return layouts;
}

/** A copy with one pile changed, and moved to its place in the order. */
function withPile(layout: Layout, index: number, pile: number): Layout {
  const copy = layout.slice();
  let at = index;
  for (; at > 0 && copy[at - 1] > pile; at--) copy[at] = copy[at - 1];
  for (; at < copy.length - 1 && copy[at + 1] < pile; at++) copy[at] = copy[at + 1];
  copy[at] = pile;
  return copy;
}

function keyOf(layout: Layout): string {
  return String.fromCharCode(...layout);
}

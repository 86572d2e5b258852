import type { Point } from "../views/geometry.ts";

/** How much of a card has to cover a legal pile to land there, though the pointer is over its neighbour. */
const ENOUGH_OVERLAP = 0.35;

/**
 * The pile on which a dragged card would land. Everything is measured now and in the table's own pixels, so it does
 * not matter how the page has shifted, scrolled, scaled or turned the table since the drag began.
 */
export function dropTarget(
  piles: readonly DOMRect[],
  card: DOMRect,
  { x, y }: Point,
  legal: readonly number[],
  source: number | undefined,
): number | undefined {
  const under = piles.findIndex(({ left, right, top, bottom }) => x >= left && x <= right && y >= top && y <= bottom);
  if (under === source) return undefined;
  if (legal.includes(under)) return under;
  const [nearest] = legal.toSorted((one, other) => overlap(card, piles[other]) - overlap(card, piles[one]));
  if (nearest !== undefined && overlap(card, piles[nearest]) >= ENOUGH_OVERLAP) return nearest;
  return under < 0 ? undefined : under;
}

function overlap(card: DOMRect, pile: DOMRect): number {
  const width = Math.min(card.right, pile.right) - Math.max(card.left, pile.left);
  const height = Math.min(card.bottom, pile.bottom) - Math.max(card.top, pile.top);
  return (Math.max(0, width) * Math.max(0, height)) / (card.width * card.height);
}

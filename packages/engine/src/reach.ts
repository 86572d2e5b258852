import { LayoutSearch, type Reached } from "./layout/layout-search.ts";
import { Turn } from "./layout/turn.ts";
import type { CardMove } from "./notation.ts";
import { checkView } from "./position-checks.ts";
import type { View } from "./view.ts";

/** A layout from which the next card could be drawn, and the fewest moves that lead to it. */
export interface Reach {
  readonly view: View;
  readonly moves: readonly CardMove[];
}

/**
 * The layouts within reach before the next draw, nearest first, each found only when it is asked for.
 * Layouts that differ only in suits or in the order of the piles count as one.
 */
export function layoutsWithinReach(view: View): Generator<Reach, void, undefined> {
  return reachesOf(checkView(view, "any"));
}

function* reachesOf(view: View): Generator<Reach, void, undefined> {
  const search = LayoutSearch.from(view);
  const reaches = new Map<Reached | null, Reach>();
  // END: nothing moves once the last card is down.
  for (const node of view.unseen.length === 0 ? search.ring : search.nodes()) {
    const parent = reaches.get(node.parent) ?? { view, moves: [] };
    const turn = new Turn(parent.view, parent.moves).follow(node.parent ? [node] : []);
    reaches.set(node, turn);
    yield { view: turn.view, moves: turn.moves };
  }
}

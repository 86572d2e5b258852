import type { View } from "@corner-suite/engine";
import { countSpaces, LayoutSearch, layoutOf, pathTo, type Reached, Turn } from "@corner-suite/engine/layout";
import { type DrawOdds, drawOdds } from "./odds.ts";

/** The numbers by which two layouts are compared. */
export interface Prospects extends DrawOdds {
  readonly emptyPiles: number;
  /** How many cards are held. */
  readonly held: number;
}

export function prospectsOf(view: View): Prospects {
  return { ...drawOdds(view), emptyPiles: countSpaces(layoutOf(view)), held: view.held.length };
}

/** What a search for a plan wants least of. */
export interface Measure {
  /** Never below 0. */
  costOf(reached: Reached): number;
  /** What each move adds to the cost of a plan. */
  readonly moveCost: number;
}

/**
 * The cheapest plan, and of equals the shortest. `searchedAll` says that the limit hid no cheaper one.
 *
 * Only whole rings count. One move along a plan, the rings out to its end are then still within the limit, as they
 * lie inside the old ones, and the plan has become a move cheaper. So asking again after each move cannot loop.
 */
export function cheapestPlan(view: View, measure: Measure, limit: number): { plan: Turn; searchedAll: boolean } {
  const search = LayoutSearch.from(view);
  let best = search.ring[0];
  let least = Number.POSITIVE_INFINITY;
  let isSettled: boolean;
  do {
    for (const reached of search.ring) {
      const cost = measure.costOf(reached) + search.depth * measure.moveCost;
      if (cost < least) [best, least] = [reached, cost];
    }
    isSettled = least <= (search.depth + 1) * measure.moveCost;
  } while (!isSettled && search.widen(limit));
  return { plan: new Turn(view).follow(pathTo(best)), searchedAll: isSettled || search.isExhausted };
}

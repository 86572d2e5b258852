import { rankOf, type View } from "@corner-suite/engine";
import {
  countSpaces,
  LayoutSearch,
  layoutOf,
  OFF_TABLE,
  pathTo,
  type Reached,
  type Shift,
  Turn,
} from "@corner-suite/engine/layout";
import { type Runs, runCarries, shiftsLeft } from "./carries.ts";
import { type DrawOdds, uncheckedDrawOdds } from "./odds.ts";

/** The numbers by which two layouts are compared. */
export interface Prospects extends DrawOdds {
  readonly emptyPiles: number;
  /** How many cards are held. */
  readonly held: number;
}

export function prospectsOf(view: View): Prospects {
  return { ...uncheckedDrawOdds(view), emptyPiles: countSpaces(layoutOf(view)), held: view.held.length };
}

/** What a search for a plan wants least of. */
export interface Measure {
  /** Never below 0. */
  costOf(table: Pick<Reached, "layout" | "held">): number;
  /** What each move adds to the cost of a plan. */
  readonly moveCost: number;
}

/** A plan, and the cost of its moves and of the layout that they lead to. */
export interface CostedPlan {
  readonly plan: Turn;
  readonly cost: number;
}

/**
 * The cheapest plan, and of equals the shortest. `searchedAll` says that the limit hid no cheaper one.
 *
 * Only whole rings count. One move along a plan, the rings out to its end are then still within the limit, as they
 * lie inside the old ones, and the plan has become a move cheaper. So asking again after each move cannot loop.
 */
export function cheapestPlan(view: View, measure: Measure, limit: number): CostedPlan & { searchedAll: boolean } {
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
  return { plan: new Turn(view).follow(pathTo(best)), cost: least, searchedAll: isSettled || search.isExhausted };
}

/**
 * The steps that cost less than a ceiling, cheapest first: a run is carried or a held card is played. From the middle
 * of a step the rest of it is one too, so here as well asking again after each move cannot loop.
 */
export function stepsBelow(view: View, measure: Measure, ceiling: number, runs: Runs): CostedPlan[] {
  const [layout, held] = [layoutOf(view), view.held.map(rankOf)];
  const search = LayoutSearch.from(view);
  search.widen(Number.POSITIVE_INFINITY);
  const steps = [
    ...search.ring
      .filter(({ from }) => from === OFF_TABLE)
      .map((play) => ({ end: play, shifts: (): Shift[] => [play] })),
    ...(view.rules.pileMoves ? runCarries(layout, runs) : []).map((carry) => ({
      end: { layout: carry.end, held },
      shifts: (): Shift[] | null => shiftsLeft(layout, carry),
    })),
  ];
  return steps
    .flatMap(({ end, shifts }) => {
      const endCost = measure.costOf(end);
      const moves = endCost < ceiling ? shifts() : null;
      const cost = endCost + (moves?.length ?? 0) * measure.moveCost;
      return moves && cost < ceiling ? [{ plan: new Turn(view).follow(moves), cost }] : [];
    })
    .sort((a, b) => a.cost - b.cost);
}

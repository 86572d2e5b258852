import { type Move, rankOf, type View } from "@corner-suite/engine";
import { DRAW, makeCardMove } from "@corner-suite/engine/notation";
import { moveCard, playableHeldCards } from "@corner-suite/engine/table";
import { type Layout, layoutOf, OFF_TABLE, pathTo, Rings } from "./layouts.ts";
import { type DrawOdds, drawOdds } from "./odds.ts";

/** The numbers by which two layouts are compared. */
export interface Prospects extends DrawOdds {
  readonly emptyPiles: number;
  /** How many cards are held. */
  readonly held: number;
}

export function prospectsOf(view: View): Prospects {
  const emptyPiles = view.piles.filter((pile) => pile.length === 0).length;
  return { ...drawOdds(view), emptyPiles, held: view.held.length };
}

/** Card moves, and the view that they lead to. */
export interface Plan {
  readonly moves: readonly Move[];
  readonly view: View;
}

/** What a search for a plan wants least of. */
export interface Measure {
  /** Never below 0. */
  costOf(layout: Layout): number;
  /** What each move adds to the cost of a plan. */
  readonly moveCost: number;
}

/**
 * The cheapest plan, and of equals the shortest. `searchedAll` says that the limit hid no cheaper one.
 *
 * Only whole rings count. One move along a plan, the rings out to its end are then still within the limit, as they
 * lie inside the old ones, and the plan has become a move cheaper. So asking again after each move cannot loop.
 */
export function cheapestPlan(view: View, measure: Measure, limit: number): Plan & { readonly searchedAll: boolean } {
  const rings = new Rings(view.rules, layoutOf(view), view.drawn === null ? 0 : rankOf(view.drawn));
  let best = rings.ring[0];
  let least = Number.POSITIVE_INFINITY;
  let isSettled: boolean;
  do {
    for (const layout of rings.ring) {
      const cost = measure.costOf(layout) + rings.depth * measure.moveCost;
      if (cost < least) [best, least] = [layout, cost];
    }
    isSettled = least <= (rings.depth + 1) * measure.moveCost;
  } while (!isSettled && rings.widen(limit));
  return { ...planTo(view, best), searchedAll: isSettled || rings.isExhausted };
}

function planTo(start: View, layout: Layout): Plan {
  const moves: Move[] = [];
  let view = start;
  for (const { rank, from, to } of pathTo(layout)) {
    const cards = from === OFF_TABLE ? playableHeldCards(view) : view.piles[from].slice(-1);
    const move = makeCardMove(view.drawn ?? cards.filter((card) => rankOf(card) === rank)[0], to);
    moves.push(move);
    view = moveCard(view, move);
  }
  return { moves, view };
}

/** A plan's moves with the draw that ends the turn, unless the game has ended before it. */
export function wholeTurn({ moves, view }: Plan): Move[] {
  return view.unseen.length > 0 ? [...moves, DRAW] : [...moves];
}

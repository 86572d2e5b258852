import type { Card, CardMove, Table } from "@corner-suite/engine";
import { layoutOf, shortestCarry, Turn } from "@corner-suite/engine/layout";
import { makeCardMove } from "@corner-suite/engine/notation";
import { fits } from "@corner-suite/engine/table";
import { type LayoutLimit, parseLayouts } from "../limits.ts";
import { findRoute, type Route } from "./run-search.ts";

const DEFAULT_LAYOUTS = 20_000;

/**
 * The single-card moves that carry `card`, and every card on it, to `pile`, which counts from 1. Other cards may make
 * way, and end on the cards that they lay on. Null if there is no way, or none was found within the limit.
 */
export function runMoves(table: Table, card: Card, pile: number, options: LayoutLimit = {}): CardMove[] | null {
  const limit = parseLayouts(options.layouts ?? DEFAULT_LAYOUTS);
  const source = table.piles.find((cards) => cards.includes(card));
  const target = table.piles[pile - 1];
  if (!source || !target || !table.rules.pileMoves || table.drawn !== null || !fits(card, target)) return null;
  const [rest, run] = [source.slice(0, source.indexOf(card)), source.slice(source.indexOf(card))];
  const carry = { from: table.piles.indexOf(source), to: pile - 1 };
  const shifts = shortestCarry(layoutOf(table), carry, run.length);
  if (shifts) return new Turn({ ...table, unseen: [] }).follow(shifts).moves;
  const others = table.piles.filter((cards, index) => cards !== source && index !== carry.to);
  const route = findRoute([target, source, ...others], [[...target, ...run], rest, ...others], limit);
  return route && spell(table, carry.to, route);
}

/** Gives each move its pile. A card that goes to a floor takes the one that it began on, if that is free. */
function spell(table: Table, target: number, route: Route): CardMove[] {
  const piles = table.piles.map((cards) => [...cards]);
  return route.map(([card, support]) => {
    const free = piles.flatMap((cards, index) => (cards.length === 0 && index !== target ? [index] : []));
    const floor = free.find((index) => table.piles[index][0] === card) ?? free.find((index) => !table.piles[index][0]);
    const onCard = piles.findIndex((cards) => cards.at(-1) === support);
    const index = support === "target" ? target : support === "floor" ? (floor ?? free[0]) : onCard;
    piles.find((cards) => cards.at(-1) === card)?.pop();
    piles[index].push(card);
    return makeCardMove(card, index);
  });
}

import type { Card, CardMove, Table } from "@corner-suite/engine";
import { parseCard } from "@corner-suite/engine/cards";
import { InputError, quote } from "@corner-suite/engine/errors";
import { checkOptions } from "@corner-suite/engine/fields";
import { layoutOf, shortestCarry, Turn } from "@corner-suite/engine/layout";
import { makeCardMove } from "@corner-suite/engine/notation";
import { checkTable } from "@corner-suite/engine/position-checks";
import { fits } from "@corner-suite/engine/table";
import { type LayoutLimit, parseLayouts } from "../checks.ts";
import { findRoute, type Route } from "./run-search.ts";

const DEFAULT_LAYOUTS = 20_000;

/**
 * The single-card moves that carry `card`, and every card on it, to `pile`, which counts from 1. Other cards may make
 * way, and end on the cards that they lay on. Null if there is no way, or none was found within the limit.
 */
export function runMoves(table: Table, card: Card, pile: number, options?: LayoutLimit): CardMove[] | null {
  const checked = checkTable(table);
  parseCard(card);
  if (!Number.isInteger(pile)) throw new InputError("bad-pile", `A pile is a whole number, not ${quote(pile)}.`);
  const limit = parseLayouts(checkOptions(options, { layouts: "number" }).layouts ?? DEFAULT_LAYOUTS);
  const { rules, piles, drawn } = checked;
  const source = piles.find((cards) => cards.includes(card));
  const target = piles[pile - 1];
  if (!source || !target || !rules.pileMoves || drawn !== null || !fits(card, target)) return null;
  const direct = directCarry(checked, card, pile);
  if (direct) return direct;
  const [rest, run] = [source.slice(0, source.indexOf(card)), source.slice(source.indexOf(card))];
  const others = piles.filter((cards) => cards !== source && cards !== target);
  const route = findRoute([target, source, ...others], [[...target, ...run], rest, ...others], limit);
  return route && spell(checked, pile - 1, route);
}

/** The fewest moves that carry a run that fits, by way of spaces and top cards alone. */
export function directCarry(table: Table, card: Card, pile: number): CardMove[] | null {
  const from = table.piles.findIndex((cards) => cards.includes(card));
  const length = table.piles[from].length - table.piles[from].indexOf(card);
  const shifts = shortestCarry(layoutOf(table), { from, to: pile - 1 }, length);
  return shifts && new Turn({ ...table, unseen: [] }).follow(shifts).moves;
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

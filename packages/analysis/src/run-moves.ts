import { type Card, type CardMove, type Pile, rankOf, type Table } from "@corner-suite/engine";
import { makeCardMove } from "@corner-suite/engine/notation";
import { fits } from "@corner-suite/engine/table";
import { type LayoutLimit, parseLayouts } from "./limits.ts";
import { findRoute, type Route, type Support } from "./run-search.ts";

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
  const others = table.piles.filter((cards, index) => cards !== source && index !== pile - 1);
  const route =
    carryByParking(run, target.at(-1) ?? "target", others) ??
    findRoute([target, source, ...others], [[...target, ...run], rest, ...others], limit);
  return route && spell(table, pile - 1, route);
}

/** As in the Tower of Hanoi: park the run's upper part, carry the lower, and fetch the upper. No other card moves. */
function carryByParking(run: Pile, destination: Support, others: readonly Pile[]): Route | null {
  const tops = others.flatMap((cards) => cards.slice(-1));
  const known = new Map<string, Route | null>();
  return carry(run, destination, others.length - tops.length);

  function carry(cards: Pile, onto: Support, spaces: number): Route | null {
    const key = `${cards[0]} ${cards.length} ${onto} ${spaces}`;
    if (!known.has(key)) known.set(key, cards.length === 1 ? [[cards[0], onto]] : bestSplit(cards, onto, spaces));
    return known.get(key) ?? null;
  }

  function bestSplit(cards: Pile, onto: Support, spaces: number): Route | null {
    let best: Route | null = null;
    for (let split = 1; split < cards.length; split++) {
      const [lower, upper] = [cards.slice(0, split), cards.slice(split)];
      const top = tops.find((other) => rankOf(other) === rankOf(upper[0]) + 1);
      const left = top ? spaces : spaces - 1;
      if (left < 0) continue;
      const parked = carry(upper, top ?? "floor", left);
      const [carried, fetched] = [parked && carry(lower, onto, left), parked && carry(upper, cards[split - 1], left)];
      if (!parked || !carried || !fetched) continue;
      if (!best || parked.length + carried.length + fetched.length < best.length)
        best = [...parked, ...carried, ...fetched];
    }
    return best;
  }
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

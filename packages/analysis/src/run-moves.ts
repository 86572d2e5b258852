import { type Card, type CardMove, rankOf, type Table } from "@corner-suite/engine";
import { makeCardMove } from "@corner-suite/engine/notation";
import { fits } from "@corner-suite/engine/table";
import { type LayoutLimit, parseLayouts } from "./limits.ts";

const DEFAULT_LAYOUTS = 20_000;

/** Each pile as its cards written together, the target pile first. The order of the others does not count. */
type Piles = readonly string[];

/** What a card lies on: a card, the floor of the target pile, or any other floor. */
type Support = Card | "target" | "floor";

/** One move away from the layout at which a search began. */
interface Step {
  readonly piles: Piles;
  readonly last?: { readonly card: Card; readonly from: Support; readonly to: Support; readonly before: Step };
}

/**
 * The single-card moves that carry `card`, and every card on it, to `pile`, which counts from 1. Other cards move
 * only if they must, and end on the cards that they lay on. Null if there is no way, or none was found within the limit.
 */
export function runMoves(table: Table, card: Card, pile: number, options: LayoutLimit = {}): CardMove[] | null {
  const limit = parseLayouts(options.layouts ?? DEFAULT_LAYOUTS);
  const source = table.piles.find((cards) => cards.includes(card));
  const target = table.piles[pile - 1];
  if (!source || !target || !table.rules.pileMoves || table.drawn !== null || !fits(card, target)) return null;
  const run = source.slice(source.indexOf(card)).join("");
  if (run === card) return [makeCardMove(card, pile - 1)];
  const others = table.piles.filter((cards, index) => cards !== source && index !== pile - 1);
  const start = [target, source, ...others].map((cards) => cards.join(""));
  const goal = start.map((cards, index) => (index === 0 ? cards + run : cards.replace(run, "")));
  const route = findRoute(start, goal, run, limit) ?? findRoute(start, goal, start.join(""), limit);
  return route && spell(table, pile - 1, route);
}

/** Searches from both ends, as every pile move can be undone. Only the cards in `movable` move. */
function findRoute(start: Piles, goal: Piles, movable: string, limit: number): [Card, Support][] | null {
  const fronts: Step[][] = [[{ piles: start }], [{ piles: goal }]];
  const seen = fronts.map(([step]) => new Map([[keyOf(step.piles), step]]));
  while (fronts.every((front) => front.length > 0)) {
    const side = fronts[0].length <= fronts[1].length ? 0 : 1;
    for (const step of fronts[side].splice(0)) {
      if (seen[0].size + seen[1].size > limit) return null;
      for (const next of stepsFrom(step, movable)) {
        const key = keyOf(next.piles);
        if (seen[side].has(key)) continue;
        seen[side].set(key, next);
        fronts[side].push(next);
        if (seen[1 - side].has(key)) return join(seen[0].get(key), seen[1].get(key));
      }
    }
  }
  return null;
}

function keyOf([target, ...others]: Piles): string {
  return `${target} ${others.sort()}`;
}

function* stepsFrom(before: Step, movable: string): Generator<Step> {
  const { piles } = before;
  const spare = piles.indexOf("", 1);
  // The other piles go first from both ends, so that they make way first and come back last, to their own places.
  for (const [source, cards] of [...piles.entries()].reverse()) {
    const card = cards.slice(-2) as Card;
    if (!card || !movable.includes(card)) continue;
    const rest = cards.slice(0, -2);
    for (const [target, under] of piles.entries()) {
      const top = under.slice(-2) as Card;
      if (top ? rankOf(top) !== rankOf(card) + 1 : target !== 0 && target !== spare) continue;
      const last = { card, from: supportOf(rest, source), to: supportOf(under, target), before };
      yield { piles: piles.with(source, rest).with(target, under + card), last };
    }
  }
}

function supportOf(cards: string, index: number): Support {
  return (cards.slice(-2) as Card) || (index === 0 ? "target" : "floor");
}

function join(forward: Step | undefined, backward: Step | undefined): [Card, Support][] {
  const route: [Card, Support][] = [];
  for (let last = forward?.last; last; last = last.before.last) route.unshift([last.card, last.to]);
  for (let last = backward?.last; last; last = last.before.last) route.push([last.card, last.from]);
  return route;
}

/** Gives each move its pile. A card that goes to a floor takes the one that it began on, if that is free. */
function spell(table: Table, target: number, route: readonly [Card, Support][]): CardMove[] {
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

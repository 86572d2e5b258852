import { type Card, type Pile, rankOf } from "@corner-suite/engine";

/** What a card lies on: a card, the floor of the target pile, or any other floor. */
export type Support = Card | "target" | "floor";

/** Moves that name what each card goes on, not its pile. */
export type Route = (readonly [Card, Support])[];

/** Each pile as its cards written together, the target pile first. The order of the others does not count. */
type Piles = readonly string[];

/** A layout, and the move by which a search came to it. */
interface Step {
  readonly piles: Piles;
  readonly last?: { readonly card: Card; readonly from: Support; readonly to: Support; readonly before: Step };
}

/** The fewest moves between two layouts whose first pile is the target. Every move can be undone, so both ends search. */
export function findRoute(start: readonly Pile[], goal: readonly Pile[], limit: number): Route | null {
  const fronts: Step[][] = [start, goal].map((piles) => [{ piles: piles.map((cards) => cards.join("")) }]);
  const seen = fronts.map(([step]) => new Map([[keyOf(step.piles), step]]));
  while (fronts.every((front) => front.length > 0)) {
    const side = fronts[0].length <= fronts[1].length ? 0 : 1;
    for (const step of fronts[side].splice(0)) {
      if (seen[0].size + seen[1].size > limit) return null;
      for (const next of stepsFrom(step)) {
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

function keyOf(piles: Piles): string {
  return `${piles[0]} ${piles.slice(1).sort()}`;
}

function stepsFrom(before: Step): Step[] {
  const { piles } = before;
  const tops = piles.map((cards) => cards.slice(-2) as Card);
  const ranks = tops.map((top) => (top ? rankOf(top) : 0));
  const spare = piles.indexOf("", 1);
  const steps: Step[] = [];
  // The last piles go first from both ends, so that they make way first and come back last, to their own places.
  for (let source = piles.length - 1; source >= 0; source--) {
    const card = tops[source];
    for (let target = 0; card && target < piles.length; target++) {
      if (tops[target] ? ranks[target] !== ranks[source] + 1 : target !== 0 && target !== spare) continue;
      const rest = piles[source].slice(0, -2);
      const last = { card, from: supportOf(rest, source), to: supportOf(piles[target], target), before };
      steps.push({ piles: piles.with(source, rest).with(target, piles[target] + card), last });
    }
  }
  return steps;
}

function supportOf(cards: string, index: number): Support {
  return (cards.slice(-2) as Card) || (index === 0 ? "target" : "floor");
}

function join(forward: Step | undefined, backward: Step | undefined): Route {
  const route: Route = [];
  for (let last = forward?.last; last; last = last.before.last) route.unshift([last.card, last.to]);
  for (let last = backward?.last; last; last = last.before.last) route.push([last.card, last.from]);
  return route;
}

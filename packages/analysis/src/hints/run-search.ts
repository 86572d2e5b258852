import { type Card, type Pile, rankOf } from "@corner-suite/engine";
import { meet, Traversal } from "@corner-suite/engine/layout";
import { buildsOn } from "@corner-suite/engine/table";

/** What a card lies on: a card, the floor of the target pile, or any other floor. */
type Support = Card | "target" | "floor";

/** Moves that name what each card goes on, not its pile. */
export type Route = (readonly [Card, Support])[];

/** Each pile as its cards written together, the target pile first. The order of the others does not count. */
type Piles = readonly string[];

type Hop = readonly [card: Card, from: Support, to: Support];

/** The piles with their suits, and the move by which a search came to them. */
interface ReachedPiles {
  readonly piles: Piles;
  readonly key: string;
  readonly parent: ReachedPiles | null;
  readonly move: Hop | null;
}

/** The fewest moves between two tables whose first pile is the target. Every move can be undone, so both ends search. */
export function findRoute(start: readonly Pile[], goal: readonly Pile[], limit: number): Route | null {
  const paths = meet([new CardSearch(start), new CardSearch(goal)], limit);
  if (!Array.isArray(paths)) return null;
  const [there, back] = paths.map((path) => path.map(({ move }) => move as Hop));
  return [
    ...there.map(([card, , to]) => [card, to] as const),
    ...back.reverse().map(([card, from]) => [card, from] as const),
  ];
}

/** Suits count here, since each card has to end on the very card that it lay on. */
class CardSearch extends Traversal<ReachedPiles> {
  constructor(piles: readonly Pile[]) {
    super();
    this.reach(
      piles.map((cards) => cards.join("")),
      null,
      null,
    );
  }

  protected expand(step: ReachedPiles): void {
    const { piles } = step;
    const tops = piles.map((cards) => cards.slice(-2) as Card);
    const ranks = tops.map((top) => (top ? rankOf(top) : 0));
    const spare = piles.indexOf("", 1);
    // The last piles go first from both ends, so that they make way first and come back last, to their own places.
    for (let source = piles.length - 1; source >= 0; source--) {
      const card = tops[source];
      for (let target = 0; card && target < piles.length; target++) {
        if (tops[target] ? !buildsOn(ranks[source], ranks[target]) : target !== 0 && target !== spare) continue;
        const rest = piles[source].slice(0, -2);
        const next = piles.with(source, rest).with(target, piles[target] + card);
        this.reach(next, step, [card, supportOf(rest, source), supportOf(piles[target], target)]);
      }
    }
  }

  private reach(piles: Piles, parent: ReachedPiles | null, move: Hop | null): void {
    this.add({ piles, key: `${piles[0]} ${piles.slice(1).sort()}`, parent, move });
  }
}

function supportOf(cards: string, index: number): Support {
  return (cards.slice(-2) as Card) || (index === 0 ? "target" : "floor");
}

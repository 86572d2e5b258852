import type { Rules } from "@corner-suite/engine";
import { keyOf, LayoutSearch, meet, type Reached } from "@corner-suite/engine/layout";
import { type Board, type BoardMove, HELD, rankOfIndex } from "./board.ts";

type Stop = Pick<Reached, "layout" | "key">;

/** The layouts from just before a card comes to the table until the next one does. */
interface Stretch {
  /** Null for the pile moves that a line starts with. */
  readonly arrival: BoardMove | null;
  readonly path: Stop[];
}

/** Replaces the pile moves between two cards' arrivals by the fewest that lead to the same layout. */
export class ShortCuts {
  private readonly rules: Rules;
  private readonly limit: number;
  /** The stretches that could not be shortened, so that no search is made twice. */
  private readonly tried = new Set<string>();

  constructor(rules: Rules, limit: number) {
    // Held cards stay out of it: a search from both ends needs moves that can be undone.
    this.rules = { ...rules, unplayable: "lose" };
    this.limit = limit;
  }

  apply(start: Board, line: readonly BoardMove[]): BoardMove[] {
    const board = start.copy();
    const steps: BoardMove[] = [];
    for (const { arrival, path } of stretchesOf(start, line)) {
      const isPlaced = arrival !== null && arrival.onto !== HELD;
      if (arrival && !isPlaced) steps.push(board.play(arrival) as BoardMove);
      const [, ...route] = this.shorten(withoutLoops(path), isPlaced ? rankOfIndex(arrival.card) : 0);
      for (const [index, { key }] of route.entries()) {
        steps.push(this.stepTo(board, key, isPlaced && index === 0 ? arrival : null));
      }
    }
    return steps;
  }

  /** With the rank of an arriving card, the path's first move places it. A path too long to search is halved. */
  private shorten(path: Stop[], rank: number): Stop[] {
    if (path.length <= 2) return path;
    const [from, to] = [path[0], path[path.length - 1]];
    const name = `${from.key} ${to.key} ${path.length}`;
    if (this.tried.has(name)) return path;
    const shorter = this.search(from, rank, to, path.length - (rank > 0 ? 3 : 2));
    if (Array.isArray(shorter)) {
      this.tried.add(`${from.key} ${to.key} ${shorter.length}`);
      return shorter;
    }
    this.tried.add(name);
    if (shorter === "none") return path;
    const middle = path.length >> 1;
    return [...this.shorten(path.slice(0, middle + 1), rank), ...this.shorten(path.slice(middle), 0).slice(1)];
  }

  /** A shortest path of at most `most` pile moves, found from both ends. */
  private search(from: Stop, rank: number, to: Stop, most: number): Stop[] | "none" | "unknown" {
    const ends = [new LayoutSearch(this.rules, from.layout, [], rank), new LayoutSearch(this.rules, to.layout)];
    const paths = meet(ends, this.limit / 2, most);
    return Array.isArray(paths) ? [from, ...paths[0], ...[to, ...paths[1]].reverse().slice(1)] : paths;
  }

  /** Makes the move that gives a layout this key. Which of two like cards it takes does not matter. */
  private stepTo(board: Board, key: number, arrival: BoardMove | null): BoardMove {
    const search = new LayoutSearch(this.rules, board.runs, [], arrival ? rankOfIndex(arrival.card) : 0);
    if (!arrival) search.widen(Number.POSITIVE_INFINITY);
    const { from, to } = search.seen.get(key) as Reached;
    const step = { card: arrival?.card ?? board.tops[from], onto: board.tops[to], draws: arrival?.draws ?? false };
    board.move(step.card, to);
    return step;
  }
}

function stretchesOf(start: Board, line: readonly BoardMove[]): Stretch[] {
  const board = start.copy();
  const here = (): Stop => ({ layout: board.runs.slice(), key: keyOf(board.runs) });
  const stretches: Stretch[] = [{ arrival: null, path: [here()] }];
  for (const step of line) {
    if (step.draws || board.under[step.card] === HELD) stretches.push({ arrival: step, path: [here()] });
    board.play(step);
    stretches[stretches.length - 1].path.push(here());
  }
  return stretches;
}

function withoutLoops(path: readonly Stop[]): Stop[] {
  const lastVisit = new Map(path.map(({ key }, index) => [key, index]));
  const direct: Stop[] = [];
  for (let index = 0; index < path.length; index = (lastVisit.get(path[index].key) as number) + 1) {
    direct.push(path[index]);
  }
  return direct;
}

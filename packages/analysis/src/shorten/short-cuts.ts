import type { Rules } from "@corner-suite/engine";
import { type Layout, makeLayout, pathTo, Rings } from "../layouts.ts";
import { type Board, HELD, rankOfIndex, type Step } from "./board.ts";

/** The layouts from just before a card comes to the table until the next one does. */
interface Stretch {
  /** Null for the pile moves that a line starts with. */
  readonly arrival: Step | null;
  readonly path: Layout[];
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

  apply(start: Board, line: readonly Step[]): Step[] {
    const board = start.copy();
    const steps: Step[] = [];
    for (const { arrival, path } of stretchesOf(start, line)) {
      const isPlaced = arrival !== null && arrival.onto !== HELD;
      if (arrival && !isPlaced) steps.push(board.play(arrival) as Step);
      const [, ...route] = this.shorten(withoutLoops(path), isPlaced ? rankOfIndex(arrival.card) : 0);
      for (const [index, { key }] of route.entries()) {
        steps.push(this.stepTo(board, key, isPlaced && index === 0 ? arrival : null));
      }
    }
    return steps;
  }

  /** With the rank of an arriving card, the path's first move places it. A path too long to search is halved. */
  private shorten(path: Layout[], rank: number): Layout[] {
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
  private search(from: Layout, rank: number, to: Layout, most: number): Layout[] | "none" | "unknown" {
    const [forward, backward] = [new Rings(this.rules, from, rank), new Rings(this.rules, to)];
    for (let side = forward; ; ) {
      const other = side === forward ? backward : forward;
      const key = side.ring.find((layout) => other.seen.has(layout.key))?.key;
      if (key !== undefined) {
        const [there, back] = [forward, backward].map((rings) => pathTo(rings.seen.get(key) as Layout));
        return [from, ...there, ...[to, ...back].reverse().slice(1)];
      }
      if (forward.depth + backward.depth >= most) return "none";
      side = forward.ring.length <= backward.ring.length ? forward : backward;
      if (!side.widen(this.limit / 2)) return "unknown";
    }
  }

  /** Makes the move that gives a layout this key. Which of two like cards it takes does not matter. */
  private stepTo(board: Board, key: number, arrival: Step | null): Step {
    const rings = new Rings(this.rules, makeLayout(board.runs, []), arrival ? rankOfIndex(arrival.card) : 0);
    if (!arrival) rings.widen(Number.POSITIVE_INFINITY);
    const { from, to } = rings.seen.get(key) as Layout;
    const step = { card: arrival?.card ?? board.tops[from], onto: board.tops[to], draws: arrival?.draws ?? false };
    board.move(step.card, to);
    return step;
  }
}

function stretchesOf(start: Board, line: readonly Step[]): Stretch[] {
  const board = start.copy();
  let layout = makeLayout(board.runs.slice(), []);
  const stretches: Stretch[] = [{ arrival: null, path: [layout] }];
  for (const step of line) {
    if (step.draws || board.under[step.card] === HELD) stretches.push({ arrival: step, path: [layout] });
    board.play(step);
    layout = makeLayout(board.runs.slice(), []);
    stretches[stretches.length - 1].path.push(layout);
  }
  return stretches;
}

function withoutLoops(path: readonly Layout[]): Layout[] {
  const lastVisit = new Map(path.map(({ key }, index) => [key, index]));
  const direct: Layout[] = [];
  for (let index = 0; index < path.length; index = (lastVisit.get(path[index].key) as number) + 1) {
    direct.push(path[index]);
  }
  return direct;
}

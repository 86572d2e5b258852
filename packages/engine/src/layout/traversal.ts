/** Something that a traversal has come to. Nodes with one key count as one. */
export interface Visit<Node> {
  readonly key: number | string;
  readonly parent: Node | null;
}

/** A breadth-first search, a ring at a time: each ring is one move further from the start than the last. */
export abstract class Traversal<Node extends Visit<Node>> {
  readonly seen = new Map<Node["key"], Node>();
  ring: Node[] = [];
  /** How many moves the ring is from the first. */
  depth = 0;
  /** Whether everything within reach has been seen. */
  isExhausted = false;

  /** Adds the nodes that are one move from this one. */
  protected abstract expand(node: Node): void;

  protected add(node: Node): void {
    if (this.seen.has(node.key)) return;
    this.seen.set(node.key, node);
    this.ring.push(node);
  }

  /** Goes one move further. False ends the search: nothing is left, or the whole ring would pass the limit. */
  widen(limit: number): boolean {
    const inner = this.ring;
    this.ring = [];
    for (const node of inner) {
      this.expand(node);
      if (this.seen.size > limit) return false;
    }
    this.depth++;
    this.isExhausted = this.ring.length === 0;
    return !this.isExhausted;
  }

  /** In place of `widen`: every node, nearest first, each expanded only when the next is asked for. */
  *nodes(): Generator<Node, void, undefined> {
    for (const node of this.seen.values()) {
      yield node;
      this.expand(node);
    }
  }
}

/** The moves by which a traversal came to a node, as the nodes that they lead to. */
export function pathTo<Node extends Visit<Node>>(node: Node): Node[] {
  const path: Node[] = [];
  for (let step = node; step.parent !== null; step = step.parent) path.push(step);
  return path.reverse();
}

/** Widens two traversals until they meet, within `most` moves, and gives the path of each to that node. */
export function meet<Node extends Visit<Node>>(
  [forward, backward]: readonly Traversal<Node>[],
  limit: number,
  most: number = Number.POSITIVE_INFINITY,
): Node[][] | "none" | "unknown" {
  for (let side = forward; ; ) {
    const other = side === forward ? backward : forward;
    const key = side.ring.find((node) => other.seen.has(node.key))?.key;
    if (key !== undefined) return [forward, backward].map(({ seen }) => pathTo(seen.get(key) as Node));
    if (forward.depth + backward.depth >= most) return "none";
    side = forward.ring.length <= backward.ring.length ? forward : backward;
    if (!side.widen(limit)) return "unknown";
  }
}

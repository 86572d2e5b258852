import { KING, rankOf } from "../cards.ts";
import { playableHeld, type Rules } from "../rule-sets.ts";
import { splitMix64 } from "../split-mix.ts";
import type { Table } from "../table.ts";
import { afterShift, type Layout, layoutOf, OFF_TABLE, type Shift } from "./layout.ts";
import { EMPTY, makeRun, takes, topOf, withCard, withoutTop } from "./run.ts";
import { Traversal } from "./traversal.ts";

/** A layout that a search has come to, and the move that led to it. */
export interface Reached extends Shift {
  readonly layout: Layout;
  /** The ranks of the held cards, oldest first. */
  readonly held: readonly number[];
  /** `keyOf(layout)`. Within a turn it also settles which cards are held. */
  readonly key: number;
  readonly parent: Reached | null;
}

const RUN_KEYS = /* @__PURE__ */ runKeys();

/**
 * Frozen, since the grading players draw their noise from the keys. So a run's key follows from its base and its top,
 * however they are packed. Fifteen terms of 48 bits add up exactly.
 */
function runKeys(): Float64Array {
  const next = splitMix64(0n);
  const draws = Array.from({ length: 256 }, () => Number(next() >> 16n));
  const keys: number[] = [];
  for (let base = 1; base <= KING; base++) {
    for (let top = 1; top <= base; top++) keys[makeRun(base, top)] = draws[base * 16 + top - 1];
  }
  return Float64Array.from(keys, (key) => key ?? 0);
}

/** A sum over the piles, so that their order does not count. */
export function keyOf(layout: Layout): number {
  return layout.reduce((sum, run) => sum + RUN_KEYS[run], 0);
}

/** The layouts that single moves lead to, before the next draw. */
export class LayoutSearch extends Traversal<Reached> {
  private readonly rules: Rules;

  /** With the rank of a drawn card, the first ring holds its placements. */
  constructor(rules: Rules, layout: Layout, held: readonly number[] = [], drawn = 0) {
    super();
    this.rules = rules;
    const start = { layout, held, key: keyOf(layout), parent: null, rank: 0, from: 0, to: 0 };
    if (drawn > 0) this.addMoves(start, drawn, OFF_TABLE, held);
    else this.add(start);
  }

  static from(table: Table): LayoutSearch {
    const { rules, held, drawn } = table;
    return new LayoutSearch(rules, layoutOf(table), held.map(rankOf), drawn ? rankOf(drawn) : 0);
  }

  protected expand(reached: Reached): void {
    const { layout, held } = reached;
    for (let from = 0; this.rules.pileMoves && from < layout.length; from++) {
      if (layout[from] !== EMPTY) this.addMoves(reached, topOf(layout[from]), from, held);
    }
    const playable = playableHeld(this.rules, held);
    for (let index = held.length - playable.length; index < held.length; index++) {
      const rank = held[index];
      if (layout.some((run) => takes(run, rank))) this.addMoves(reached, rank, OFF_TABLE, held.toSpliced(index, 1));
    }
  }

  /** Empty piles are all alike, so the first stands for the rest. */
  private addMoves(parent: Reached, rank: number, from: number, held: readonly number[]): void {
    const source = from === OFF_TABLE ? EMPTY : parent.layout[from];
    const lifted = parent.key - RUN_KEYS[source] + RUN_KEYS[withoutTop(source)];
    let triedSpace = false;
    for (let to = 0; to < parent.layout.length; to++) {
      const target = parent.layout[to];
      if (!takes(target, rank) || (target === EMPTY && triedSpace)) continue;
      if (target === EMPTY) triedSpace = true;
      const key = lifted - RUN_KEYS[target] + RUN_KEYS[withCard(target, rank)];
      if (this.seen.has(key)) continue;
      this.add({ layout: afterShift(parent.layout, rank, from, to), held, key, parent, rank, from, to });
    }
  }
}

import { type Rules, rankOf, type Table } from "@corner-suite/engine";
import { KING } from "@corner-suite/engine/cards";
import { EMPTY, makeRun, type Run, runOf, topOf, withCard, withoutTop } from "@corner-suite/engine/solver/layout";
import { splitMix64 } from "@corner-suite/engine/split-mix";

/** The source of a card that is not on a pile: it was just drawn, or it is held. */
export const OFF_TABLE = -1;

/** A card of this rank goes from one pile, or from `OFF_TABLE`, to another. Piles count from 0. */
export interface Shift {
  readonly rank: number;
  readonly from: number;
  readonly to: number;
}

/** A table without its suits, and the move by which a search came to it. */
export interface Layout extends Shift {
  readonly runs: readonly Run[];
  /** The ranks of the held cards, oldest first. */
  readonly held: readonly number[];
  /** A sum over the piles, so that their order does not count. Within a turn it also settles which cards are held. */
  readonly key: number;
  readonly parent: Layout | null;
}

const RUN_KEYS = runKeys();

/**
 * Frozen, since the grading players draw their noise from the keys. So a run's key follows from its base and its top,
 * however the solver packs them. Fifteen terms of 48 bits add up exactly.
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

export function makeLayout(runs: readonly Run[], held: readonly number[]): Layout {
  const key = runs.reduce((sum, run) => sum + RUN_KEYS[run], 0);
  return { runs, held, key, parent: null, rank: 0, from: 0, to: 0 };
}

export function layoutOf({ piles, held }: Table): Layout {
  return makeLayout(piles.map(runOf), held.map(rankOf));
}

export function takes(run: Run, rank: number): boolean {
  return run === EMPTY || topOf(run) === rank + 1;
}

/** A search outward from one layout, a ring at a time: each ring is one move further than the last. */
export class Rings {
  readonly seen = new Map<number, Layout>();
  ring: Layout[] = [];
  /** How many moves the ring is from the start. Placing a drawn card does not count. */
  depth = 0;
  /** Whether every layout within reach has been seen. */
  isExhausted = false;
  private readonly rules: Rules;

  /** With the rank of a drawn card, the first ring holds its placements. */
  constructor(rules: Rules, start: Layout, drawn = 0) {
    this.rules = rules;
    const root = { ...start, parent: null };
    if (drawn > 0) {
      this.addMoves(root, drawn, OFF_TABLE, root.held);
    } else {
      this.seen.set(root.key, root);
      this.ring.push(root);
    }
  }

  /** Goes one move further. False ends the search: nothing is left, or the whole ring would pass the limit. */
  widen(limit: number): boolean {
    const inner = this.ring;
    this.ring = [];
    for (const layout of inner) {
      this.expand(layout);
      if (this.seen.size > limit) return false;
    }
    this.depth++;
    this.isExhausted = this.ring.length === 0;
    return !this.isExhausted;
  }

  private expand(layout: Layout): void {
    const { runs, held } = layout;
    if (this.rules.pileMoves) {
      for (let from = 0; from < runs.length; from++) {
        if (runs[from] !== EMPTY) this.addMoves(layout, topOf(runs[from]), from, held);
      }
    }
    const { unplayable } = this.rules;
    const firstPlayable = unplayable === "hand" ? 0 : held.length - (unplayable === "waste" ? 1 : 0);
    for (let index = Math.max(0, firstPlayable); index < held.length; index++) {
      const rank = held[index];
      if (runs.some((run) => takes(run, rank))) this.addMoves(layout, rank, OFF_TABLE, held.toSpliced(index, 1));
    }
  }

  private addMoves(parent: Layout, rank: number, from: number, held: readonly number[]): void {
    const source = from === OFF_TABLE ? EMPTY : parent.runs[from];
    const rest = withoutTop(source);
    const lifted = parent.key - RUN_KEYS[source] + RUN_KEYS[rest];
    let triedSpace = false;
    for (let to = 0; to < parent.runs.length; to++) {
      const target = parent.runs[to];
      if (!takes(target, rank) || (target === EMPTY && triedSpace)) continue;
      if (target === EMPTY) triedSpace = true;
      const grown = withCard(target, rank);
      const key = lifted - RUN_KEYS[target] + RUN_KEYS[grown];
      if (this.seen.has(key)) continue;
      const runs = parent.runs.slice();
      if (from !== OFF_TABLE) runs[from] = rest;
      runs[to] = grown;
      const layout = { runs, held, key, parent, rank, from, to };
      this.seen.set(key, layout);
      this.ring.push(layout);
    }
  }
}

/** The moves by which a search came to a layout, as the layouts that they lead to. */
export function pathTo(layout: Layout): Layout[] {
  const path: Layout[] = [];
  for (let step = layout; step.parent !== null; step = step.parent) path.push(step);
  return path.reverse();
}

/** How many of the undrawn cards fit no pile. `unseen` counts them by rank. */
export function countMisfits({ runs }: Layout, unseen: readonly number[]): number {
  let tops = 0;
  for (const run of runs) {
    if (run === EMPTY) return 0;
    tops |= 1 << topOf(run);
  }
  let misfits = 0;
  for (let rank = 1; rank < unseen.length; rank++) {
    if ((tops & (2 << rank)) === 0) misfits += unseen[rank];
  }
  return misfits;
}

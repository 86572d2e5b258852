import { rankOf } from "../cards.ts";
import { buildsOn, type Pile } from "../table.ts";

/** Suits never matter and a pile is one run of ranks, so its base and its top describe it in a byte. */
export type Run = number;

export const EMPTY: Run = 0;

export function makeRun(base: number, top: number): Run {
  return base * 16 + top;
}

export function baseOf(run: Run): number {
  return run >> 4;
}

export function topOf(run: Run): number {
  return run & 15;
}

/** The cards of a pile that is not empty. */
export function lengthOf(run: Run): number {
  return baseOf(run) - topOf(run) + 1;
}

export function runOf(pile: Pile): Run {
  return pile.length === 0 ? EMPTY : makeRun(rankOf(pile[0]), rankOf(pile[pile.length - 1]));
}

/** BUILD and SPACE. */
export function takes(run: Run, rank: number): boolean {
  return run === EMPTY || buildsOn(rank, topOf(run));
}

export function withCard(run: Run, rank: number): Run {
  return makeRun(run === EMPTY ? rank : baseOf(run), rank);
}

export function withoutTop(run: Run): Run {
  return topOf(run) === baseOf(run) ? EMPTY : makeRun(baseOf(run), topOf(run) + 1);
}

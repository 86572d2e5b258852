import { type Card, rankOf } from "../../cards.ts";
import type { Turn } from "../turn.ts";
import type { Carry } from "./layout.ts";

/** Makes the single-card moves of each carry. Every other card ends where it was. */
export function playCarries(turn: Turn, carries: readonly Carry[]): void {
  for (const { from, to } of carries) carryRun(turn, from, to, topRankOf(turn, to) - topRankOf(turn, from));
}

function carryRun(turn: Turn, from: number, to: number, length: number): void {
  if (length === 1) {
    turn.shift(from, to);
    return;
  }
  const [parking, parked] = parkingFor(turn, from, to, length);
  carryRun(turn, from, parking, parked);
  carryRun(turn, from, to, length - parked);
  carryRun(turn, parking, to, parked);
}

/** A pile for the run's top cards to wait on, and how many wait: as few as possible, since they move twice. */
function parkingFor(turn: Turn, from: number, to: number, length: number): [pile: number, parked: number] {
  const top = topRankOf(turn, from);
  for (let parked = 1; parked < length; parked++) {
    const pile = turn.view.piles.findIndex((_, index) => topRankOf(turn, index) === top + parked);
    if (pile >= 0) return [pile, parked];
  }
  // A run is carried to a space only while it is parked, and it cannot wait on the space that it is going to.
  const spaces = turn.spaces().filter((space) => space !== to);
  return [spaces[0], Math.max(1, length - 2 ** (spaces.length - 1))];
}

function topRankOf(turn: Turn, index: number): number {
  const pile = turn.view.piles[index];
  return pile.length === 0 ? 0 : rankOf(pile.at(-1) as Card);
}

// Gives the search's steps back their suits and pile numbers, by playing them on the table.

import { NO_CARD } from "../cards";
import { lanesEqualTo } from "../lanes";
import { drawCard, playCard } from "../move-log";
import { Position, Table } from "../position";
import { FROM_STOCK, HELD, State } from "./states";

/** Plays and logs the moves from the search's first state to this one. */
export function playPathTo(position: Position, last: State): void {
  let first = last;
  last.next = null;
  while (first.parent) {
    const parent = first.parent as State;
    parent.next = first;
    first = parent;
  }
  let state = first.next;
  while (state) {
    playStep(position, state.rank, state.source, state.target);
    state = state.next;
  }
}

function playStep(position: Position, rank: i32, source: i32, target: i32): void {
  if (source === FROM_STOCK && position.drawn === NO_CARD) drawCard(position);
  if (target !== HELD) playCard(position, cardFrom(position, source, rank), ctz(lanesEqualTo(position.layout, target)));
}

function cardFrom(table: Table, source: i32, rank: i32): i32 {
  if (source === FROM_STOCK) return table.drawn;
  if (source !== HELD) return table.topCard(ctz(lanesEqualTo(table.layout, source)));
  return table.heldCard(table.newestOfRank(table.allHeld(), rank));
}

// The moves that a call hands to its host, as u16 in the arena.

import { allocate } from "./arena";
import { rankOf } from "./cards";
import { pileFor } from "./layout/runs";
import { Position, Table } from "./position";
import { cardMove, DRAW, makeMove, moveCard } from "./rules";

export let logStart: usize = 0;
export let logLength: i32 = 0;
let capacity: i32 = 0;
export let isKept: bool = false;

/** Empties the log, which then keeps moves or lets them pass. */
export function startLog(keepsMoves: bool): void {
  isKept = keepsMoves;
  logLength = 0;
  capacity = 0;
}

function logMove(move: i32): void {
  if (!isKept) return;
  if (logLength === capacity) {
    capacity = max(1024, 2 * capacity);
    const larger = allocate(2 * capacity);
    memory.copy(larger, logStart, 2 * logLength);
    logStart = larger;
  }
  store<u16>(logStart + 2 * logLength++, move);
}

// Each of these makes a legal move, and logs it.

export function drawCard(position: Position): void {
  makeMove(position, DRAW);
  logMove(DRAW);
}

export function playCard(table: Table, card: i32, pile: i32): void {
  moveCard(table, card, pile);
  logMove(cardMove(card, pile));
}

export function placeCard(table: Table, card: i32): void {
  playCard(table, card, pileFor(table.layout, rankOf(card)));
}

export function shiftTopCard(table: Table, from: i32, to: i32): void {
  playCard(table, table.topCard(from), to);
}

import { shiftTopCard } from "../move-log";
import { Table } from "../position";
import { hostsOf, spacesOf, topOf } from "./runs";

/**
 * Moves the cards of rank `head` and lower from one pile to another, one at a time. They must be able to move: see
 * zones.ts. Every other card ends where it was.
 */
export function carry(table: Table, from: i32, head: i32, to: i32): void {
  const top = topOf(table.run(from));
  if (top === head) {
    shiftTopCard(table, from, to);
    return;
  }
  // The upper cards wait on the lowest top card that takes them. Or else they wait on a space: as few as leave the
  // rest able to move with one space fewer.
  let parkedHead = top;
  while (parkedHead < head && hostsOf(table.layout, parkedHead) === 0) parkedHead++;
  let rests = hostsOf(table.layout, parkedHead);
  if (parkedHead === head) {
    rests = spacesOf(table.layout) & ~(1 << to);
    parkedHead = max(top, head - (1 << (popcnt(rests) - 1)));
  }
  carry(table, from, parkedHead, ctz(rests));
  carry(table, from, head, to);
  carry(table, ctz(rests), parkedHead, to);
}

// The expert carries runs only onto other piles' top cards. A carry is the run's pile << 4 | the pile that it goes to.

import { laneOf, lanesEqualTo } from "../../lanes";
import { carry } from "../../layout/carry";
import { afterCarry, baseOf, countSpaces, filledPiles, pileFor, topOf } from "../../layout/runs";
import { topRanksOf, topsInReach, zoneStarts } from "../../layout/zones";
import { Table } from "../../position";

export const NO_CARRY: i32 = -1;
/** Room for a carry between every two piles. */
export const CARRY_LIST_BYTES: i32 = 112;

/** The layout after a carry. If the layout is that of a table, the cards really move. */
export function makeCarry(layout: v128, piles: i32, table: Table | null = null): v128 {
  const head = topOf(laneOf(layout, piles & 15)) - 1;
  if (table) carry(table, piles >> 4, head, piles & 15);
  return afterCarry(layout, piles >> 4, head, piles & 15);
}

/** The leftmost pile that can be carried whole onto another, which frees a space. */
export function firstJoin(layout: v128): i32 {
  const tops = topRanksOf(layout);
  const starts = zoneStarts(tops, countSpaces(layout));
  for (let piles = filledPiles(layout); piles !== 0; piles &= piles - 1) {
    const run = laneOf(layout, ctz(piles));
    if ((topsInReach(tops, starts, topOf(run)) >> (baseOf(run) + 1)) & 1)
      return (ctz(piles) << 4) | pileFor(layout, baseOf(run));
  }
  return NO_CARRY;
}

/** Writes as bytes, and counts, the carries that leave some of their pile behind and make a difference. */
export function listExchanges(layout: v128, list: usize): i32 {
  const tops = topRanksOf(layout);
  const starts = zoneStarts(tops, countSpaces(layout));
  let distinct = 0;
  for (let piles = filledPiles(layout); piles !== 0; piles &= piles - 1) {
    distinct |= 1 << ctz(lanesEqualTo(layout, laneOf(layout, ctz(piles))));
  }
  let count = 0;
  for (let sources = distinct; sources !== 0; sources &= sources - 1) {
    const source = laneOf(layout, ctz(sources));
    const reached = topsInReach(tops, starts, topOf(source)) & ((2 << baseOf(source)) - 1);
    for (let targets = reached === 0 ? 0 : distinct; targets !== 0; targets &= targets - 1) {
      const target = laneOf(layout, ctz(targets));
      if (((reached >> topOf(target)) & 1) === 0 || baseOf(target) === baseOf(source)) continue;
      store<u8>(list + count++, (ctz(sources) << 4) | ctz(targets));
    }
  }
  return count;
}

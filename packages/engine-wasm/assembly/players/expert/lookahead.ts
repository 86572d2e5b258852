// The turn where no card returns. An exchange can wait for as long as no draw can put its two piles out of reach.

import { KING } from "../../cards";
import { laneAt, laneOf, lanesEqualTo } from "../../lanes";
import { countSpaces, place, targetsOf, topOf } from "../../layout/runs";
import { topRanksOf, zoneStarts } from "../../layout/zones";
import { Table } from "../../position";
import { carried, fromOf, listExchanges, MOST_CARRIES, NO_CARRY, toOf, zoneStartsOf } from "./carries";
import { climb, join, planCarry, settledValue } from "./climb";
import { chanceOf, expect, layoutValue, valueAfterExchange } from "./network";
import { readSupply, withoutOne } from "./supply";

const MOST_RIVALS: i32 = 4;
const RIVAL_MARGIN: i32 = 300;

const EXCHANGES: usize = memory.data(MOST_CARRIES, 16);
/** Each is an i32: its value << 8 | its carry. */
const RIVALS: usize = memory.data(4 * MOST_CARRIES, 16);
const GAINS: usize = memory.data(4 * MOST_RIVALS, 16);

/** Plans the way to the layout from which to draw: the top of the climb, or a rival that meets the next card better. */
export function arrange(table: Table): v128 {
  const joined = join(table.layout);
  const fragile = fragileTops(joined);
  if (fragile === 0) return joined;
  const undrawn = readSupply(table);
  expect(undrawn, i8x16.splat(0));
  const layout = climb(joined);
  const rival = bestRival(layout, listRivals(layout, fragile), undrawn);
  return rival === NO_CARRY ? layout : planCarry(layout, rival);
}

/** The top ranks that are in reach of the next lower one, but may not be after one more card. */
function fragileTops(layout: v128): i32 {
  const tops = topRanksOf(layout);
  const spaces = countSpaces(layout);
  return (spaces === 0 ? tops : zoneStarts(tops, spaces - 1)) & ~zoneStarts(tops, spaces);
}

/** The ranks at which a new zone would come between the two piles of a carry. */
function spanOf(layout: v128, carry: i32): i32 {
  return (2 << topOf(laneOf(layout, toOf(carry)))) - (2 << topOf(laneOf(layout, fromOf(carry))));
}

/** Writes to RIVALS, best first, and counts the exchanges that cannot wait and cost little value. */
function listRivals(layout: v128, fragile: i32): i32 {
  const lowest = layoutValue(layout) - RIVAL_MARGIN;
  let rivals = 0;
  for (let index = 0, count = listExchanges(layout, zoneStartsOf(layout), EXCHANGES); index < count; index++) {
    const carry = <i32>load<u8>(EXCHANGES + index);
    if ((spanOf(layout, carry) & fragile) === 0 || hasTwin(layout, fromOf(carry)) || hasTwin(layout, toOf(carry)))
      continue;
    const value = valueAfterExchange(laneOf(layout, fromOf(carry)), laneOf(layout, toOf(carry)));
    if (value < lowest) continue;
    let at = RIVALS + 4 * rivals++;
    for (; at > RIVALS && load<i32>(at - 4) >> 8 < value; at -= 4) store<i32>(at, load<i32>(at - 4));
    store<i32>(at, (value << 8) | carry);
  }
  return min(rivals, MOST_RIVALS);
}

/** Whether an equal pile lies further left. */
function hasTwin(layout: v128, pile: i32): bool {
  return ctz(lanesEqualTo(layout, laneOf(layout, pile))) !== pile;
}

function rivalAt(index: i32): i32 {
  return load<u8>(RIVALS + 4 * index);
}

/** The rival, if any, that most raises the chance of winning, summed over the next cards that would forbid it. */
function bestRival(layout: v128, rivals: i32, undrawn: v128): i32 {
  if (rivals === 0) return NO_CARRY;
  let spans = 0;
  for (let index = 0; index < rivals; index++) {
    spans |= spanOf(layout, rivalAt(index));
    store<i32>(GAINS + 4 * index, 0);
  }
  for (let rank = 1; rank <= KING; rank++) {
    // Exchanges keep the set of top ranks, so a card fits all the rivals or none, and leaves the same zones.
    if (laneAt(undrawn, rank) === 0 || targetsOf(layout, rank) === 0) continue;
    const starts = zoneStartsOf(place(layout, rank));
    if (starts & spans) addGains(layout, rivals, undrawn, rank, starts);
  }
  let best = NO_CARRY;
  for (let index = 0, highest = 0; index < rivals; index++) {
    if (load<i32>(GAINS + 4 * index) <= highest) continue;
    highest = load<i32>(GAINS + 4 * index);
    best = rivalAt(index);
  }
  return best;
}

function addGains(layout: v128, rivals: i32, undrawn: v128, rank: i32, starts: i32): void {
  expect(withoutOne(undrawn, rank), i8x16.splat(0));
  const chance = chanceOf(settledValue(place(layout, rank)));
  for (let index = 0; index < rivals; index++) {
    if ((spanOf(layout, rivalAt(index)) & starts) === 0) continue;
    const gain = chanceOf(settledValue(place(carried(layout, rivalAt(index)), rank))) - chance;
    store<i32>(GAINS + 4 * index, load<i32>(GAINS + 4 * index) + laneAt(undrawn, rank) * gain);
  }
}

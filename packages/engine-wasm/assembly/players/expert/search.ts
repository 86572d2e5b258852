import { KING } from "../../cards";
import { laneAt, unit } from "../../lanes";
import { countSpaces, place, targetsOf } from "../../layout/runs";
import { Table } from "../../position";
import { CARRY_LIST_BYTES, firstJoin, listExchanges, makeCarry, NO_CARRY } from "./carries";
import { chanceOf, expect, layoutValue } from "./network";

const TIGHT_SPACES: i32 = 3;
const RIVALS: i32 = 3;

const CLIMB_CARRIES: usize = memory.data(CARRY_LIST_BYTES, 16);
const RIVAL_CARRIES: usize = memory.data(CARRY_LIST_BYTES, 16);

export function withoutOne(toCome: v128, rank: i32): v128 {
  return i8x16.sub(toCome, unit(rank));
}

/**
 * Frees every space that can be freed, then makes the best exchange for as long as one raises the value.
 * If the layout is that of a table, the cards really move.
 */
export function climb(start: v128, toCome: v128, table: Table | null = null): v128 {
  expect(toCome);
  let layout = start;
  for (let carry = firstJoin(layout); carry !== NO_CARRY; carry = firstJoin(layout))
    layout = makeCarry(layout, carry, table);
  for (let carry = bestExchange(layout); carry !== NO_CARRY; carry = bestExchange(layout))
    layout = makeCarry(layout, carry, table);
  return layout;
}

function bestExchange(layout: v128): i32 {
  let best = NO_CARRY;
  let highest = layoutValue(layout);
  for (let index = 0, count = listExchanges(layout, CLIMB_CARRIES); index < count; index++) {
    const carry = <i32>load<u8>(CLIMB_CARRIES + index);
    const value = layoutValue(makeCarry(layout, carry));
    if (value <= highest) continue;
    highest = value;
    best = carry;
  }
  return best;
}

/** At the top of a climb: the exchange, if any, that meets the next card better than staying there. */
export function bestRival(layout: v128, toCome: v128): i32 {
  const rivals = countSpaces(layout) > TIGHT_SPACES ? 0 : listRivals(layout, toCome);
  if (rivals === 0) return NO_CARRY;
  let best = NO_CARRY;
  let highest = chanceAfterDraw(layout, toCome);
  for (let index = 0; index < rivals; index++) {
    const carry = <i32>load<u8>(RIVAL_CARRIES + index);
    const chance = chanceAfterDraw(makeCarry(layout, carry), toCome);
    if (chance <= highest) continue;
    highest = chance;
    best = carry;
  }
  return best;
}

/** Brings the best exchanges to the front of RIVAL_CARRIES, equals keeping their order, and counts them. */
function listRivals(layout: v128, toCome: v128): i32 {
  expect(toCome);
  const end = RIVAL_CARRIES + listExchanges(layout, RIVAL_CARRIES);
  let front = RIVAL_CARRIES;
  for (; front < min(end, RIVAL_CARRIES + RIVALS); front++) {
    let best = front;
    let highest = i32.MIN_VALUE;
    for (let at = front; at < end; at++) {
      const value = layoutValue(makeCarry(layout, load<u8>(at)));
      if (value <= highest) continue;
      highest = value;
      best = at;
    }
    const carry = load<u8>(best);
    for (let at = best; at > front; at--) store<u8>(at, load<u8>(at - 1));
    store<u8>(front, carry);
  }
  return <i32>(front - RIVAL_CARRIES);
}

/** The sum over the cards to come of the chance of winning once that card is drawn and dealt with. */
function chanceAfterDraw(layout: v128, toCome: v128): i32 {
  let sum = 0;
  for (let rank = 1; rank <= KING; rank++) {
    if (laneAt(toCome, rank) === 0 || targetsOf(layout, rank) === 0) continue;
    sum += laneAt(toCome, rank) * chanceOf(layoutValue(climb(place(layout, rank), withoutOne(toCome, rank))));
  }
  return sum;
}

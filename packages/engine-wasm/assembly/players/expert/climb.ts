import { laneOf } from "../../lanes";
import { carried, firstJoin, fromOf, listExchanges, MOST_CARRIES, NO_CARRY, toOf, zoneStartsOf } from "./carries";
import { layoutValue, valueAfterExchange } from "./network";
import { addStep, keepSteps, StepKind, stepCount } from "./plan";

/** Bounds the length of a plan. No two arrangements of 15 piles are further apart. */
const MOST_EXCHANGES: i32 = 15;

const EXCHANGES: usize = memory.data(MOST_CARRIES, 16);

/** The value of the layout that `climb` last returned. */
export let climbedValue: i32 = 0;

/** Plans a carry. */
export function planCarry(layout: v128, carry: i32): v128 {
  addStep(StepKind.Carry, carry);
  return carried(layout, carry);
}

/** Plans to free every space that can be freed. */
export function join(start: v128): v128 {
  let layout = start;
  for (let carry = firstJoin(layout); carry !== NO_CARRY; carry = firstJoin(layout)) layout = planCarry(layout, carry);
  return layout;
}

/** Plans the best exchange for as long as one raises the value, up to so many. */
export function climb(joined: v128, most: i32 = MOST_EXCHANGES): v128 {
  const starts = zoneStartsOf(joined);
  let layout = joined;
  for (let made = 0; made < most; made++) {
    let best = NO_CARRY;
    let highest = layoutValue(layout);
    for (let index = 0, count = listExchanges(layout, starts, EXCHANGES); index < count; index++) {
      const carry = <i32>load<u8>(EXCHANGES + index);
      const value = valueAfterExchange(laneOf(layout, fromOf(carry)), laneOf(layout, toOf(carry)));
      best = select(carry, best, value > highest);
      highest = max(highest, value);
    }
    climbedValue = highest;
    if (best === NO_CARRY) break;
    layout = planCarry(layout, best);
  }
  return layout;
}

/** The value that joining and climbing would reach. It plans nothing. */
export function settledValue(layout: v128): i32 {
  const planned = stepCount;
  climb(join(layout));
  keepSteps(planned);
  return climbedValue;
}

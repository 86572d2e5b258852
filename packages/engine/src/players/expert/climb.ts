import { type Carry, exchanges, firstJoin } from "../../layout/carry.ts";
import type { Layout } from "../../layout/layout.ts";
import type { Appraiser } from "./network.ts";
import { type Plan, planFrom, withCarry } from "./plan.ts";

/** Bounds the length of a plan. No two arrangements of 15 piles are further apart. */
const MOST_EXCHANGES = 15;

/** Goes on to free every space that can be freed. */
export function join(start: Plan): Plan {
  let plan = start;
  for (let carry = firstJoin(plan.layout); carry; carry = firstJoin(plan.layout)) plan = withCarry(plan, carry);
  return plan;
}

/** Goes on with the best exchange for as long as one raises the value, up to so many. */
export function climb(
  joined: Plan,
  appraiser: Appraiser,
  most: number = MOST_EXCHANGES,
): { plan: Plan; value: number } {
  let plan = joined;
  let highest = 0;
  for (let made = 0; made < most; made++) {
    const { layout } = plan;
    let best: Carry | undefined;
    highest = appraiser.value(layout);
    for (const carry of exchanges(layout)) {
      const value = appraiser.valueAfterExchange(layout[carry.from], layout[carry.to]);
      if (value <= highest) continue;
      highest = value;
      best = carry;
    }
    if (!best) break;
    plan = withCarry(plan, best);
  }
  return { plan, value: highest };
}

/** The value that joining and climbing would reach. */
export function settledValue(layout: Layout, appraiser: Appraiser): number {
  return climb(join(planFrom(layout)), appraiser).value;
}

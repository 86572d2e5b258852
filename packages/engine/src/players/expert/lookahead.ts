// The turn where no card returns. An exchange can wait for as long as no draw can put its two piles out of reach.

import { KING } from "../../cards.ts";
import { afterCarry, type Carry, exchanges, zoneStarts } from "../../layout/carry.ts";
import { countSpaces, type Layout, pileFor, withRank } from "../../layout/layout.ts";
import { topOf } from "../../layout/run.ts";
import { climb, join, settledValue } from "./climb.ts";
import { Appraiser, chanceOf } from "./network.ts";
import { type Plan, planFrom, withCarry } from "./plan.ts";
import { afterDraw, type Supply } from "./supply.ts";

const MOST_RIVALS = 4;
const RIVAL_MARGIN = 300;

/** The way to the layout from which to draw: the top of the climb, or a rival that meets the next card better. */
export function arrange(start: Layout, supply: Supply): Plan {
  const joined = join(planFrom(start));
  const fragile = fragileTops(joined.layout);
  if (fragile === 0) return joined;
  const appraiser = new Appraiser(supply);
  const { plan } = climb(joined, appraiser);
  const rivals = rivalsOf(plan.layout, fragile, appraiser);
  const gains = gainsAfterDraw(plan.layout, rivals, supply);
  const most = Math.max(0, ...gains);
  return most === 0 ? plan : withCarry(plan, rivals[gains.indexOf(most)]);
}

/** A bit for each top rank that is in reach of the next lower one, but may not be after one more card. */
function fragileTops(layout: Layout): number {
  return zoneStarts(layout, countSpaces(layout) - 1) & ~zoneStarts(layout);
}

/** The ranks at which a new zone would come between the two piles of a carry. */
function spanOf(layout: Layout, { from, to }: Carry): number {
  return (2 << topOf(layout[to])) - (2 << topOf(layout[from]));
}

/** The exchanges that cannot wait and cost little value, best first. */
function rivalsOf(layout: Layout, fragile: number, appraiser: Appraiser): Carry[] {
  const lowest = appraiser.value(layout) - RIVAL_MARGIN;
  return exchanges(layout)
    .filter((carry) => spanOf(layout, carry) & fragile)
    .map((carry) => ({ carry, value: appraiser.valueAfterExchange(layout[carry.from], layout[carry.to]) }))
    .filter(({ value }) => value >= lowest)
    .sort((a, b) => b.value - a.value)
    .slice(0, MOST_RIVALS)
    .map(({ carry }) => carry);
}

/** What each rival adds to the chance of winning, summed over the next cards that would forbid it. */
function gainsAfterDraw(layout: Layout, rivals: readonly Carry[], supply: Supply): number[] {
  const gains = rivals.map(() => 0);
  const spans = rivals.map((carry) => spanOf(layout, carry));
  for (let rank = 1; rank <= KING && rivals.length > 0; rank++) {
    // Exchanges keep the set of top ranks, so a card fits all the rivals or none, and leaves the same zones.
    if (supply.undrawn[rank] === 0 || pileFor(layout, rank) < 0) continue;
    const starts = zoneStarts(withRank(layout, rank));
    if (!spans.some((span) => span & starts)) continue;
    const appraiser = new Appraiser(afterDraw(supply, rank));
    const chanceFrom = (from: Layout): number => chanceOf(settledValue(withRank(from, rank), appraiser));
    const chance = chanceFrom(layout);
    for (const [index, carry] of rivals.entries()) {
      if (spans[index] & starts)
        gains[index] += supply.undrawn[rank] * (chanceFrom(afterCarry(layout, carry)) - chance);
    }
  }
  return gains;
}

// Some cards can only go on a space, so a layout that can never have enough spaces is lost.

import { laneAt, lanesEqualTo } from "../lanes";
import { baseLanes, baseOf, countSpaces, topOf } from "../layout/runs";
import { pileCount, pileMoves } from "../rule-set";
import { kingsToCome, pilesFrom } from "./layout";
import { LAST_DRAW, rankAt } from "./stock";

export function lacksSpaces(layout: v128): bool {
  const spaces = countSpaces(layout);
  // Under STRICT no pile is ever emptied.
  if (!pileMoves) return basesToCome(layout) > spaces;
  return spaces === 0 && basesToCome(layout) > 0 && !mayEmptyPile(layout);
}

/**
 * How many more cards have to go on a space, at least: the kings, and one of the rank below the last card. Those four
 * are all down before the last draw, with only three cards to build on.
 */
function basesToCome(layout: v128): i32 {
  const rankBelow = rankAt(LAST_DRAW) - 1;
  return kingsToCome(layout) + <i32>(rankBelow > 0 && lanesEqualTo(baseLanes(layout), rankBelow) === 0);
}

/**
 * With no space, each card of a pile has to leave for another pile's top, one rank above it. Until a pile is empty,
 * moves only exchange tops and new cards only lower them, so each of those tops has to come from one at least as high.
 */
function mayEmptyPile(layout: v128): bool {
  for (let pile = 0; pile < pileCount; pile++) {
    const run = laneAt(layout, pile);
    let rank = baseOf(run);
    while (rank >= topOf(run) && popcnt(pilesFrom(layout, rank + 1)) > baseOf(run) - rank) rank--;
    if (rank < topOf(run)) return true;
  }
  return false;
}

import { rankOf, type View } from "@corner-suite/engine";
import { countByRank } from "@corner-suite/engine/cards";
import {
  afterCarry,
  countMisfits,
  countSpaces,
  firstJoin,
  keyOf,
  type Layout,
  lengthOf,
  movesOfCarry,
  sortedLayout,
} from "@corner-suite/engine/layout";
import { appraiserFor, DOUBLING } from "@corner-suite/engine/players/expert";
import { heldCardsReturn } from "@corner-suite/engine/rule-sets";
import type { Measure } from "./plan.ts";

// Unlike the grading player's, these costs may change. A hundredth of WHOLE is one per cent of the chance.
const WHOLE = 100_000;
/** This keeps plans short. */
const MOVE_COST = 60;
/** With a waste or a hand: for each doubling of the odds that a table lacks. */
const DOUBLING_COST = 10_000;
const MOST_DOUBLINGS = 100;
const PILE_COST = 2000;
/** Less than a pile, so that a space is not spent on a held card until the last draw calls for it. */
const HELD_CARD_COST = 1000;
const STRANDED_CARD_COST = 10 * WHOLE;

/** What anyone can count: the odds of the next card, the piles in use and the cards held. */
export function plainMeasure({ rules, unseen }: View): Measure {
  const counts = countByRank(unseen.map(rankOf));
  const isLastDraw = unseen.length === 1;
  return {
    costOf: ({ layout, held }): number => {
      const risk = Math.round((WHOLE * countMisfits(layout, counts)) / Math.max(1, unseen.length));
      const inWaiting = heldCardsReturn(rules) ? held.length : 0;
      // By END, room is then good for nothing but the held cards.
      if (isLastDraw && inWaiting === 0) return risk;
      const heldCardCost = isLastDraw ? STRANDED_CARD_COST : HELD_CARD_COST;
      return risk + PILE_COST * (layout.length - countSpaces(layout)) + heldCardCost * inWaiting;
    },
    moveCost: MOVE_COST,
  };
}

/** Whether there is more to judge than can be counted. Without pile moves or before the last draw there is not. */
export function needsJudgement({ rules, unseen }: View): boolean {
  return rules.pileMoves && unseen.length > 1;
}

/**
 * The expert's judgement. It knows only layouts on which no pile can be joined to another, so any other counts as
 * the one that its joins lead to. Those cost a little more than their moves, so a hint always makes them.
 */
export function hintMeasure(view: View): Measure {
  if (!needsJudgement(view)) return plainMeasure(view);
  const appraise = appraiserFor(view);
  // Within a turn a layout's key also settles which cards are held.
  const known = new Map<number, number>();
  return { costOf: ({ layout, held }) => costOf(layout, held), moveCost: MOVE_COST };

  function costOf(layout: Layout, held: readonly number[]): number {
    const key = keyOf(layout);
    // Sorted, so that the order of the piles does not count.
    const cost = known.get(key) ?? costOfSorted(sortedLayout(layout), held);
    known.set(key, cost);
    return cost;
  }

  function costOfSorted(layout: Layout, held: readonly number[]): number {
    const join = firstJoin(layout);
    if (!join) return Math.round(costOfValue(appraise(layout, held) / DOUBLING, view));
    const moves = movesOfCarry(layout, join, lengthOf(layout[join.from]));
    return costOf(afterCarry(layout, join), held) + (MOVE_COST + 1) * moves;
  }
}

/** The share of the chance that is missing. But with a waste or a hand little ever is, so there the odds count. */
function costOfValue(doublings: number, { rules }: View): number {
  if (heldCardsReturn(rules)) return DOUBLING_COST * Math.max(0, MOST_DOUBLINGS - doublings);
  return WHOLE * Math.log1p(2 ** -doublings);
}

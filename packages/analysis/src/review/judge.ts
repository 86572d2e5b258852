import { type Card, type Move, type Position, rankOf, type View } from "@corner-suite/engine";
import { countByRank, DECK_SIZE } from "@corner-suite/engine/cards";
import { countMisfits, type Turn } from "@corner-suite/engine/layout";
import { DRAW, placementOf } from "@corner-suite/engine/notation";
import { advance } from "@corner-suite/engine/position";
import { heldCardsReturn } from "@corner-suite/engine/rule-sets";
import { uncheckedView } from "@corner-suite/engine/view";
import { type Hint, hintAgainst, perfectPlan, tidyPlan } from "../hints/hint.ts";
import { needsJudgement } from "../hints/hint-measure.ts";
import { type DrawOdds, uncheckedDrawOdds } from "../hints/odds.ts";
import { cheapestPlan, type Measure, type Prospects } from "../hints/plan.ts";
import type { ReviewSettings } from "./settings.ts";

/** A move of the game, judged by what the player could see. */
export interface JudgedMove {
  /** How many moves came before it: keep that many to go back to it. */
  readonly index: number;
  readonly move: Move;
  /** How many cards had been drawn once it was made. */
  readonly draw: number;
  /** The card that it drew or moved. */
  readonly card: Card;
  /** The odds of the draw; for a card move, the best odds that were left after it. */
  readonly odds: DrawOdds;
  /** A safer plan in its place, or null if none was found. */
  readonly safer: Hint | null;
  /** False if the limit of layouts may have hidden one with better odds. */
  readonly searchedAll: boolean;
}

/** Judges the move that was made in a position. The stock is read only to name the card that was drawn. */
export function judgeMove(
  { engine, goal, limit, hintLimit }: Pick<ReviewSettings, "engine" | "goal" | "limit" | "hintLimit">,
  position: Position,
  move: Move,
  index: number,
): JudgedMove {
  const next = advance(position, move);
  const view = uncheckedView(position);
  // A draw leaves no more choices in its turn. After a card move the player still has the best of what is left.
  const left = move === DRAW ? null : uncheckedView(next);
  const safest = cheapestPlan(view, riskMeasure(view), limit);
  const taken = left ? cheapestPlan(left, riskMeasure(left), limit).plan.view : view;
  return {
    index,
    move,
    draw: DECK_SIZE - next.stock.length,
    card: move === DRAW ? position.stock[0] : placementOf(move).card,
    odds: uncheckedDrawOdds(taken),
    safer: saferPlan(),
    searchedAll: safest.searchedAll,
  };

  function saferPlan(): Hint | null {
    const perfect = perfectPlan(view, goal, hintLimit);
    const kept = perfect && (left ? perfect.endgame.chance(left) : perfect.endgame.chanceByDrawing(view));
    if (perfect?.chance && kept !== null)
      return kept === perfect.chance ? null : hintAgainst(taken, perfect.plan, goal);
    // With a waste or a hand a card that fits nowhere can wait, and the expert often prefers that.
    const mayWait = !left && heldCardsReturn(view.rules) && needsJudgement(view);
    if (mayWait && engine.choose(view, "expert")[0] === DRAW) return null;
    return (
      ifSafer(safest.plan, taken, goal) ??
      ifSafer(tidyPlan(view, hintLimit), left ? tidyPlan(left, hintLimit).view : view, goal)
    );
  }
}

/** How many of the undrawn cards would not fit; and by END, any card would lose a last draw that strands others. */
function riskMeasure(view: View): Measure {
  const unseen = countByRank(view.unseen.map(rankOf));
  const canStrand = view.unseen.length === 1 && heldCardsReturn(view.rules);
  return {
    costOf: ({ layout, held }) => (canStrand && held.length > 0 ? 1 : countMisfits(layout, unseen)),
    moveCost: 0,
  };
}

function ifSafer(plan: Turn, taken: View, goal: number): Hint | null {
  const hint = hintAgainst(taken, plan, goal);
  return hint.reason !== "tidy" && costsNothing(hint.before, hint.after) ? hint : null;
}

/** A trade of one thing for another is a matter of taste, but for a space that is spent to strand no card. */
function costsNothing(before: Prospects, after: Prospects): boolean {
  if (after.fits < before.fits || after.held > before.held) return false;
  return after.emptyPiles >= before.emptyPiles || (after.unseen === 1 && after.held === 0);
}

import { applyMove, type Card, type Move, type Position, rankOf, type View, viewOf } from "@corner-suite/engine";
import { countByRank, DECK_SIZE } from "@corner-suite/engine/cards";
import { countMisfits, type Turn } from "@corner-suite/engine/layout";
import { DRAW, placementOf } from "@corner-suite/engine/notation";
import { expertTurn } from "@corner-suite/engine/players/expert";
import { heldCardsReturn } from "@corner-suite/engine/rule-sets";
import { gainOf, HINT_LAYOUTS, type Hint, tidyPlan } from "../hints/hint.ts";
import { needsJudgement } from "../hints/hint-measure.ts";
import { type DrawOdds, uncheckedDrawOdds } from "../hints/odds.ts";
import { cheapestPlan, type Measure, type Prospects, prospectsOf } from "../hints/plan.ts";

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
export function judgeMove(position: Position, move: Move, index: number, limit: number): JudgedMove {
  const next = applyMove(position, move, index);
  const view = viewOf(position);
  // A draw leaves no more choices in its turn. After a card move the player still has the best of what is left.
  const left = move === DRAW ? null : viewOf(next);
  const safest = cheapestPlan(view, riskMeasure(view), limit);
  const taken = left ? cheapestPlan(left, riskMeasure(left), limit).plan.view : view;
  const fairPlan = (from: View): Turn => tidyPlan(from, Math.min(limit, HINT_LAYOUTS));
  // With a waste or a hand a card that fits nowhere can wait, and the expert often prefers that.
  const isRiskWanted = !left && heldCardsReturn(view.rules) && needsJudgement(view) && expertTurn(view)[0] === DRAW;
  return {
    index,
    move,
    draw: DECK_SIZE - next.stock.length,
    card: move === DRAW ? position.stock[0] : placementOf(move).card,
    odds: uncheckedDrawOdds(taken),
    safer: isRiskWanted
      ? null
      : (ifSafer(safest.plan, taken) ?? ifSafer(fairPlan(view), left ? fairPlan(left).view : view)),
    searchedAll: safest.searchedAll,
  };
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

function ifSafer(plan: Turn, taken: View): Hint | null {
  const [before, after] = [prospectsOf(taken), prospectsOf(plan.view)];
  const reason = gainOf(before, after);
  return reason && costsNothing(before, after) ? { moves: plan.finish(), reason, before, after } : null;
}

/** A trade of one thing for another is a matter of taste, but for a space that is spent to strand no card. */
function costsNothing(before: Prospects, after: Prospects): boolean {
  if (after.fits < before.fits || after.held > before.held) return false;
  return after.emptyPiles >= before.emptyPiles || (after.unseen === 1 && after.held === 0);
}

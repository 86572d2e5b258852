import { type Card, countByRank, rankOf } from "../../cards.ts";
import { type Layout, layoutOf } from "../../layout/layout.ts";
import type { RankCounts } from "../../layout/rank-counts.ts";
import type { Move } from "../../notation.ts";
import { advance, statusOf } from "../../position.ts";
import { heldCardsReturn } from "../../rule-sets.ts";
import { inOrderOf, type View, viewOf } from "../../view.ts";
import { greedyTurn } from "../greedy.ts";
import { bestHeldPlays } from "./held.ts";
import { Appraiser, CERTAIN, chanceOf } from "./network.ts";
import { Plan, type Step } from "./plan.ts";
import { bestCarries, climb } from "./search.ts";
import { WEIGHTS } from "./weights.ts";

export { DOUBLING } from "./network.ts";
export type { Step };

/** The expert's turn. docs/players.md explains it, and the WebAssembly engine makes exactly the same moves. */
export function expertTurn(view: View): Move[] {
  // Without pile moves there is nothing to arrange.
  return view.rules.pileMoves ? planTurn(view).finish() : greedyTurn(view);
}

/** The same turn without its draw, for a game that has pile moves and is not over. */
export function expertSteps(view: View): readonly Step[] {
  return planTurn(view).steps;
}

/**
 * The expert's estimate, from 0 to 1, of a game with pile moves if the next card is drawn from the table as it stands,
 * or once its drawn card is dealt with. It ranks the tables of one turn. It is no chance to show: see docs/players.md.
 */
export function expertValue(view: View): number {
  const status = statusOf(inOrderOf(view));
  if (status !== "playing") return Number(status === "won");
  if (view.drawn !== null) return valueAfterTurn(view);
  const counts = countByRank(view.unseen.map(rankOf));
  let sum = 0;
  for (const [rank, count] of counts.entries()) {
    if (count === 0) continue;
    const stock = view.unseen.toSorted((a, b) => Number(rankOf(b) === rank) - Number(rankOf(a) === rank));
    sum += count * valueAfterTurn(viewOf(advance(inOrderOf(view, stock), "d")));
  }
  return sum / view.unseen.length;
}

/**
 * Values the tables of one turn, each given as its layout and its held ranks, oldest first. A value is the logarithm of
 * the odds of winning by drawing from that table. The network knows only layouts on which no pile can be joined.
 */
export function appraiserFor({ rules, unseen }: View): (layout: Layout, held: readonly number[]) => number {
  const undrawn = unseen.map(rankOf);
  return (layout, held) =>
    new Appraiser(WEIGHTS, countByRank(heldCardsReturn(rules) ? [...undrawn, ...held] : undrawn)).value(layout);
}

function valueAfterTurn(view: View): number {
  if (statusOf(inOrderOf(view)) !== "playing") return expertValue(view);
  const plan = planTurn(view);
  if (plan.isGameOver) return expertValue(plan.view);
  return chanceOf(new Appraiser(WEIGHTS, cardsToCome(plan.view)).value(layoutOf(plan.view))) / CERTAIN;
}

function planTurn(view: View): Plan {
  const plan = new Plan(view);
  if (view.drawn !== null) plan.place(view.drawn);
  if (plan.isGameOver) return plan;
  if (heldCardsReturn(view.rules) && view.held.length > 0) playHeldCards(plan);
  plan.carry(bestCarries(layoutOf(plan.view), cardsToCome(plan.view), WEIGHTS));
  return plan;
}

function cardsToCome({ rules, unseen, held }: View): RankCounts {
  return countByRank((heldCardsReturn(rules) ? [...unseen, ...held] : unseen).map(rankOf));
}

function tidy(plan: Plan): void {
  plan.carry(climb(layoutOf(plan.view), new Appraiser(WEIGHTS, cardsToCome(plan.view))).carries);
}

function playHeldCards(plan: Plan): void {
  tidy(plan);
  for (let ranks = nextHeldPlays(plan.view); ranks.length > 0; ranks = nextHeldPlays(plan.view)) {
    for (const rank of ranks) {
      plan.place(plan.view.held.findLast((card) => rankOf(card) === rank) as Card);
      tidy(plan);
    }
  }
}

function nextHeldPlays(view: View): number[] {
  const table = { rules: view.rules, layout: layoutOf(view), toCome: cardsToCome(view), held: view.held.map(rankOf) };
  return bestHeldPlays(table, view.unseen.length === 1);
}

import { rankOf } from "../../cards.ts";
import { type Layout, layoutOf } from "../../layout/layout.ts";
import { Turn } from "../../layout/turn.ts";
import type { Move } from "../../notation.ts";
import { heldCardsReturn } from "../../rule-sets.ts";
import type { View } from "../../view.ts";
import { greedyTurn } from "../greedy.ts";
import { fillSpaces } from "./fill.ts";
import { playHeldCards } from "./held.ts";
import { arrange } from "./lookahead.ts";
import { Appraiser } from "./network.ts";
import { makeStep, type Plan, planFrom } from "./plan.ts";
import { type Supply, supplyOf } from "./supply.ts";

export { DOUBLING } from "./network.ts";

/** The expert's turn. docs/internals/players.md explains it, and the WebAssembly engine makes exactly the same moves. */
export function expertTurn(view: View): Move[] {
  // Without pile moves there is nothing to arrange.
  if (!view.rules.pileMoves) return greedyTurn(view);
  const turn = new Turn(view);
  if (view.drawn !== null) makeStep(turn, { kind: "place", rank: rankOf(view.drawn) });
  if (turn.isGameOver) return turn.finish();
  const start = layoutOf(turn.view);
  const { layout, steps } = planTurn(start, supplyOf(turn.view));
  if (steps.length > 0 && !hasSamePiles(layout, start)) for (const step of steps) makeStep(turn, step);
  return turn.finish();
}

/** The piles, in order, whose top cards the expert would move to the spaces before it draws from this table. */
export function expertFills(view: View): number[] {
  if (!view.rules.pileMoves || !heldCardsReturn(view.rules)) return [];
  const { steps } = fillSpaces(planFrom(layoutOf(view)), supplyOf(view));
  return steps.filter((step) => step.kind === "fill").map(({ from }) => from);
}

/**
 * Values the tables of one turn, each given as its layout and its held ranks, oldest first. A value is the logarithm of
 * the odds of winning by drawing from that table. The network knows only layouts on which no pile can be joined: it
 * judges a table as it is before its spaces are filled.
 */
export function appraiserFor(view: View): (layout: Layout, held: readonly number[]) => number {
  const supply = supplyOf(view);
  if (heldCardsReturn(view.rules)) return (layout, held) => new Appraiser({ ...supply, held }).value(layout);
  const appraiser = new Appraiser(supply);
  return (layout) => appraiser.value(layout);
}

function planTurn(layout: Layout, supply: Supply): Plan {
  if (!heldCardsReturn(supply.rules)) return arrange(layout, supply);
  const played = playHeldCards(layout, supply);
  return fillSpaces(played.plan, played.supply);
}

function hasSamePiles(layout: Layout, other: Layout): boolean {
  return layout.toSorted().join() === other.toSorted().join();
}

import { rankOf } from "../../cards.ts";
import { type Layout, layoutOf } from "../../layout/layout.ts";
import type { Move } from "../../notation.ts";
import { heldCardsReturn } from "../../rule-sets.ts";
import type { View } from "../../view.ts";
import { greedyTurn } from "../greedy.ts";
import { fillSpaces } from "./fill.ts";
import { playHeldCards } from "./held.ts";
import { arrange } from "./lookahead.ts";
import { Appraiser } from "./network.ts";
import { type Plan, type Step, SteppedTurn } from "./plan.ts";
import { type Supply, supplyOf } from "./supply.ts";

export { DOUBLING } from "./network.ts";
export type { Step };

/** The expert's turn. docs/players.md explains it, and the WebAssembly engine makes exactly the same moves. */
export function expertTurn(view: View): Move[] {
  // Without pile moves there is nothing to arrange.
  return view.rules.pileMoves ? playTurn(view).finish() : greedyTurn(view);
}

/** The same turn without its draw, for a game that has pile moves and is not over. */
export function expertSteps(view: View): readonly Step[] {
  return playTurn(view).steps;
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

function playTurn(view: View): SteppedTurn {
  const turn = new SteppedTurn(view);
  if (view.drawn !== null) turn.make({ kind: "place", rank: rankOf(view.drawn) });
  if (turn.isGameOver) return turn;
  const start = layoutOf(turn.view);
  const { layout, intents } = planTurn(start, supplyOf(turn.view));
  if (intents.length > 0 && !hasSamePiles(layout, start)) for (const intent of intents) turn.make(intent);
  return turn;
}

function planTurn(layout: Layout, supply: Supply): Plan {
  if (!heldCardsReturn(supply.rules)) return arrange(layout, supply);
  const played = playHeldCards(layout, supply);
  return fillSpaces(played.plan, played.supply);
}

function hasSamePiles(layout: Layout, other: Layout): boolean {
  return layout.toSorted().join() === other.toSorted().join();
}

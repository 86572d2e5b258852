import { type Card, countByRank, rankOf } from "../../cards.ts";
import { layoutOf, pileFor } from "../../layout/layout.ts";
import type { RankCounts } from "../../layout/rank-counts.ts";
import { Turn } from "../../layout/turn.ts";
import type { Move } from "../../notation.ts";
import { heldCardsReturn } from "../../rule-sets.ts";
import type { View } from "../../view.ts";
import { greedyTurn } from "../greedy.ts";
import { bestHeldPlays } from "./held.ts";
import { Appraiser } from "./network.ts";
import { bestCarries, climb } from "./search.ts";
import { WEIGHTS } from "./weights.ts";

/** The expert's turn. docs/players.md explains it, and the WebAssembly engine makes exactly the same moves. */
export function expertTurn(view: View): Move[] {
  // Without pile moves there is nothing to arrange.
  if (!view.rules.pileMoves) return greedyTurn(view);
  const turn = new Turn(view);
  if (view.drawn !== null) place(turn, view.drawn);
  if (turn.isGameOver) return turn.finish();
  if (heldCardsReturn(view.rules) && view.held.length > 0) playHeldCards(turn);
  turn.carry(bestCarries(layoutOf(turn.view), cardsToCome(turn.view), WEIGHTS));
  return turn.finish();
}

function cardsToCome({ rules, unseen, held }: View): RankCounts {
  return countByRank((heldCardsReturn(rules) ? [...unseen, ...held] : unseen).map(rankOf));
}

/** Pile moves lead from any placement to any other, so the first will do. */
function place(turn: Turn, card: Card): void {
  turn.put(card, pileFor(layoutOf(turn.view), rankOf(card)));
}

function tidy(turn: Turn): void {
  turn.carry(climb(layoutOf(turn.view), new Appraiser(WEIGHTS, cardsToCome(turn.view))).carries);
}

function playHeldCards(turn: Turn): void {
  tidy(turn);
  for (let ranks = nextHeldPlays(turn.view); ranks.length > 0; ranks = nextHeldPlays(turn.view)) {
    for (const rank of ranks) {
      place(turn, turn.view.held.findLast((card) => rankOf(card) === rank) as Card);
      tidy(turn);
    }
  }
}

function nextHeldPlays(view: View): number[] {
  const table = { rules: view.rules, layout: layoutOf(view), toCome: cardsToCome(view), held: view.held.map(rankOf) };
  return bestHeldPlays(table, view.unseen.length === 1);
}

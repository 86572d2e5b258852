import { needsToCome } from "../bound.ts";
import { rankOf } from "../cards.ts";
import { countRanks, type RankCounts } from "../layout/rank-counts.ts";
import { type Run, runOf } from "../layout/run.ts";
import type { Position } from "../position.ts";
import type { Rules } from "../rule-sets.ts";
import { State } from "./state.ts";

/** A position in ranks. The lists are indexed by the draws made from it; a drawn card that waits is its first draw. */
export interface Problem {
  readonly rules: Rules;
  readonly runs: readonly Run[];
  /** The ranks of the held cards, oldest first. */
  readonly held: readonly number[];
  /** Whether the first card is drawn already, so that nothing may move before it (PLACE). */
  readonly cardWaits: boolean;
  /** The rank of the next draw. */
  readonly ranks: readonly number[];
  /** The piles that the next draw needs, if all the cards before it are on the tableau. */
  readonly needs: readonly number[];
  /** The cards that have left the stock. */
  readonly counts: readonly RankCounts[];
}

export function problemOf(position: Position): Problem {
  const toCome = needsToCome(position);
  const needs = toCome.map((need) => need.piles);
  const runs = position.piles.map(runOf);
  const held = position.held.map(rankOf);
  const ranks = toCome.map((need) => rankOf(need.card));
  const running = countRanks(runs);
  for (const rank of held) running[rank]++;
  const counts = [running.slice()];
  for (const rank of ranks) {
    running[rank]++;
    counts.push(running.slice());
  }
  return { rules: position.rules, runs, held, cardWaits: position.drawn !== null, ranks, needs, counts };
}

/** The position's own state, with no waste. */
export function startOf({ rules, runs }: Problem): State {
  return new State(rules.piles).setRuns(runs);
}

import { KING } from "../../cards.ts";
import { type Layout, pileFor, withRank } from "../../layout/layout.ts";
import type { RankCounts } from "../../layout/rank-counts.ts";
import { baseOf, EMPTY, lengthOf } from "../../layout/run.ts";
import { playableHeld, type Rules } from "../../rule-sets.ts";
import { Appraiser } from "./network.ts";
import { climb } from "./search.ts";
import { WEIGHTS } from "./weights.ts";

// Set by hand. A pile that starts with a king never has to move, so the cards on it are home.
const LOOSE_PILE_COST = 10;
const LEFT_OVER_COST = 100;

/** A table with a waste or a hand, without suits. */
export interface HeldTable {
  readonly rules: Rules;
  readonly layout: Layout;
  readonly toCome: RankCounts;
  /** Oldest first. */
  readonly held: readonly number[];
}

/**
 * The ranks of the held cards to play next, each followed by a climb. A play cannot be undone, so there are none
 * unless they leave the table tidier. Each card is tried first, and followed by whatever else will go.
 */
export function bestHeldPlays(start: HeldTable, isLastTurn: boolean): number[] {
  let best: number[] = [];
  let lowest = costOf(start, isLastTurn);
  for (const first of playableRanks(start)) {
    const ranks: number[] = [];
    let table = start;
    for (let rank: number | undefined = first; rank !== undefined; rank = followUp(table)) {
      table = afterPlay(table, rank);
      ranks.push(rank);
      const cost = costOf(table, isLastTurn);
      if (cost >= lowest) continue;
      lowest = cost;
      best = [...ranks];
    }
  }
  return best;
}

/** Highest first. */
function playableRanks({ rules, layout, held }: HeldTable): number[] {
  const ranks = [...new Set(playableHeld(rules, held))].sort((a, b) => b - a);
  return ranks.filter((rank) => pileFor(layout, rank) >= 0);
}

/** The highest rank that builds, else the highest that can fill a space. */
function followUp(table: HeldTable): number | undefined {
  const ranks = playableRanks(table);
  return ranks.find((rank) => table.layout[pileFor(table.layout, rank)] !== EMPTY) ?? ranks.at(0);
}

function afterPlay(table: HeldTable, rank: number): HeldTable {
  const toCome = table.toCome.with(rank, table.toCome[rank] - 1);
  const { layout } = climb(withRank(table.layout, rank), new Appraiser(WEIGHTS, toCome));
  return { rules: table.rules, layout, toCome, held: table.held.toSpliced(table.held.lastIndexOf(rank), 1) };
}

function costOf({ layout, held }: HeldTable, isLastTurn: boolean): number {
  // END: a card that is still held at the last draw loses the game.
  let cost = isLastTurn ? LEFT_OVER_COST * held.length : 0;
  for (const pile of layout) {
    if (baseOf(pile) === KING) cost -= lengthOf(pile);
    else if (pile !== EMPTY) cost += LOOSE_PILE_COST;
  }
  return cost;
}

// Which cards of a waste or a hand to play. A set of held cards is a u64 with a bit for each place among them.

import { DECK_SIZE, KING, rankOf } from "../../cards";
import { laneAt } from "../../lanes";
import { baseOf, filledPiles, hostsOf, place, targetsOf, topOf } from "../../layout/runs";
import { Table } from "../../position";
import { playableAmong } from "../../rule-set";
import { climb, withoutOne } from "./search";

const LOOSE_PILE_COST: i32 = 10;
const LEFT_OVER_COST: i32 = 100;

export const HELD_PLAYS: usize = memory.data(DECK_SIZE, 16);
const TRIED: usize = memory.data(DECK_SIZE, 16);

/** Writes to HELD_PLAYS, and counts, the ranks to play next: none unless they leave the table tidier. */
export function listHeldPlays(table: Table, startToCome: v128): i32 {
  let count = 0;
  let lowest = costOf(table, table.layout, table.allHeld());
  let firsts = playableRanks(table, table.layout, table.allHeld());
  for (; firsts !== 0; firsts ^= 1 << highestOf(firsts)) {
    let layout = table.layout;
    let toCome = startToCome;
    let held = table.allHeld();
    for (let rank = highestOf(firsts), played = 0; rank > 0; rank = followUp(table, layout, held)) {
      toCome = withoutOne(toCome, rank);
      layout = climb(place(layout, rank), toCome);
      held ^= (<u64>1) << table.newestOfRank(held, rank);
      store<u8>(TRIED + played++, rank);
      const cost = costOf(table, layout, held);
      if (cost >= lowest) continue;
      lowest = cost;
      count = played;
      memory.copy(HELD_PLAYS, TRIED, count);
    }
  }
  return count;
}

/** The highest bit that is set, or -1. */
function highestOf(ranks: i32): i32 {
  return 31 - clz(ranks);
}

/** A bit for each rank. */
function playableRanks(table: Table, layout: v128, held: u64): i32 {
  let ranks = 0;
  for (let left = playableAmong(held); left !== 0; left &= left - 1) {
    const rank = rankOf(table.heldCard(<i32>ctz(left)));
    if (targetsOf(layout, rank) !== 0) ranks |= 1 << rank;
  }
  return ranks;
}

/** The highest rank that builds, else the highest that can fill a space, else -1. */
function followUp(table: Table, layout: v128, held: u64): i32 {
  const ranks = playableRanks(table, layout, held);
  for (let rank = KING; rank >= 1; rank--) if ((ranks >> rank) & 1 && hostsOf(layout, rank) !== 0) return rank;
  return highestOf(ranks);
}

function costOf(table: Table, layout: v128, held: u64): i32 {
  // END: a card that is still held at the last draw loses the game.
  let cost = table.draws === DECK_SIZE - 1 ? LEFT_OVER_COST * <i32>popcnt(held) : 0;
  for (let piles = filledPiles(layout); piles !== 0; piles &= piles - 1) {
    const pile = laneAt(layout, ctz(piles));
    cost += baseOf(pile) === KING ? topOf(pile) - KING - 1 : LOOSE_PILE_COST;
  }
  return cost;
}

// Which cards of a waste or a hand to play. A set of held cards is a u64 with a bit for each place among them.

import { DECK_SIZE, KING, rankOf } from "../../cards";
import { laneAt } from "../../lanes";
import { drawCount, heldCard, heldCount, Unplayable, unplayable } from "../../table";
import { buildsOn, filledPiles, pileFor, withCard } from "./layout";
import { climb, withoutOne } from "./search";

const LOOSE_PILE_COST: i32 = 10;
const LEFT_OVER_COST: i32 = 100;

export const HELD_PLAYS: usize = memory.data(DECK_SIZE, 16);
const TRIED: usize = memory.data(DECK_SIZE, 16);

export function allHeld(): u64 {
  return ((<u64>1) << heldCount()) - 1;
}

/** The place of the newest held card of this rank in the set. */
export function newestOfRank(held: u64, rank: i32): i32 {
  let index = heldCount() - 1;
  while (((held >> index) & 1) === 0 || rankOf(heldCard(index)) !== rank) index--;
  return index;
}

/** Writes to HELD_PLAYS, and counts, the ranks to play next: none unless they leave the table tidier. */
export function listHeldPlays(start: v128, startToCome: v128): i32 {
  let count = 0;
  let lowest = costOf(start, allHeld());
  for (let firsts = playableRanks(start, allHeld()); firsts !== 0; firsts ^= 1 << highestOf(firsts)) {
    let layout = start;
    let toCome = startToCome;
    let held = allHeld();
    for (let rank = highestOf(firsts), played = 0; rank > 0; rank = followUp(layout, held)) {
      toCome = withoutOne(toCome, rank);
      layout = climb(withCard(layout, rank), toCome, false);
      held ^= (<u64>1) << newestOfRank(held, rank);
      store<u8>(TRIED + played++, rank);
      const cost = costOf(layout, held);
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
function playableRanks(layout: v128, held: u64): i32 {
  let ranks = 0;
  for (let left = held; left !== 0; left &= left - 1) {
    const rank = rankOf(heldCard(<i32>ctz(left)));
    if (unplayable === Unplayable.Waste) ranks = 0;
    if (pileFor(layout, rank) >= 0) ranks |= 1 << rank;
  }
  return ranks;
}

/** The highest rank that builds, else the highest that can fill a space, else -1. */
function followUp(layout: v128, held: u64): i32 {
  const ranks = playableRanks(layout, held);
  for (let rank = KING; rank >= 1; rank--) if ((ranks >> rank) & 1 && buildsOn(layout, rank) !== 0) return rank;
  return highestOf(ranks);
}

function costOf(layout: v128, held: u64): i32 {
  // END: a card that is still held at the last draw loses the game.
  let cost = drawCount() === DECK_SIZE - 1 ? LEFT_OVER_COST * <i32>popcnt(held) : 0;
  for (let piles = filledPiles(layout); piles !== 0; piles &= piles - 1) {
    const pile = laneAt(layout, ctz(piles));
    cost += pile >> 4 === KING ? (pile & 15) - KING - 1 : LOOSE_PILE_COST;
  }
  return cost;
}

// What the order of the stock alone says about each draw. `draws` always counts the cards drawn so far.

import { DECK_SIZE, rankOf } from "../cards";
import { lanesEqualTo, positiveLanes, shiftDown, shiftUp, unit } from "../lanes";
import { countCards, fewestPiles } from "../layout/counts";
import { DEAL_BYTES, Position } from "../position";
import { pileCount } from "../rule-set";

const COUNTS: usize = memory.data((DECK_SIZE + 1) * 16, 16);
const TOPS_LESS_BASES: usize = memory.data((DECK_SIZE + 1) * 16, 16);
const SPARE: usize = memory.data(64, 16);
const RANKS: usize = memory.data(DEAL_BYTES, 16);

/** Reads a position on which no card waits. False if some draw needs more piles than there are: the bound. */
export function readSchedule(position: Position): bool {
  let counts = countCards(position.layout);
  let spare = pileCount - fewestPiles(counts);
  noteCounts(position.draws, counts);
  for (let draws = position.draws; draws < DECK_SIZE; draws++) {
    const rank = rankOf(position.stockCard(draws));
    const surplus = i8x16.sub(counts, shiftDown(counts));
    spare -= (~i8x16.bitmask(surplus) >> rank) & 1;
    if (spare < 0) return false;
    store<u8>(RANKS + draws, rank);
    store<u8>(SPARE + draws, spare);
    spare += (positiveLanes(surplus) >> (rank - 1)) & 1;
    counts = i8x16.add(counts, unit(rank));
    noteCounts(draws + 1, counts);
  }
  return true;
}

function noteCounts(draws: i32, counts: v128): void {
  v128.store(COUNTS + 16 * draws, counts);
  v128.store(TOPS_LESS_BASES + 16 * draws, i8x16.sub(counts, shiftUp(counts)));
}

export function nextRank(draws: i32): i32 {
  return load<u8>(RANKS + draws);
}

/** How many cards of each rank have been drawn. */
export function countsAfter(draws: i32): v128 {
  return v128.load(COUNTS + 16 * draws);
}

/** How many piles have each rank on top: its cards, less those of the rank below that are not bases. */
export function topsOf(draws: i32, bases: v128): v128 {
  return i8x16.add(v128.load(TOPS_LESS_BASES + 16 * draws), shiftUp(bases));
}

/** The piles left over, at best, once the next card is down. */
export function spareAt(draws: i32): i32 {
  return load<u8>(SPARE + draws);
}

/** A bit for each draw that leaves exactly so many piles to spare. */
export function drawsWithSpare(spare: i32): u64 {
  let draws: u64 = 0;
  for (let at = 0; at < DECK_SIZE; at += 16) draws |= (<u64>lanesEqualTo(v128.load(SPARE + at), spare)) << (<u64>at);
  return draws & (((<u64>1) << (<u64>DECK_SIZE)) - 1);
}

/** The fewest bases of each rank with which the next card, once down, is on top of a pile. */
export function fewestBasesAfterDraw(draws: i32): v128 {
  return i8x16.sub_sat_u(countsAfter(draws + 1), shiftDown(countsAfter(draws)));
}

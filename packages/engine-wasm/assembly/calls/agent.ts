// What a learning agent sees and does. Suits never matter, so it deals in ranks. It is given a table, with no stock.
// Each writer stores whole vectors from left to right, so it spoils up to SPILL bytes past its end.

import { DECK_SIZE, KING, NO_CARD, rankOf } from "../cards";
import { lanesEqualTo, shiftDown, unit } from "../lanes";
import { baseLanes, topLanes } from "../layout/runs";
import { DRAWN_LANE, Table } from "../position";
import { heldCardsReturn, pileCount, pileMoves, playableAmong, Unplayable, unplayable } from "../rule-set";
import { DRAW, moveCard } from "../rules";

export const SPILL: i32 = 32;
const SOURCES: usize = memory.data(16, 16);

/** BUILD and SPACE: a vector for each rank, with 1 in the lanes of the top ranks that take it. Rank 0 is no card. */
const TAKERS: usize = memory.data(16 * (KING + 1), 16);
for (let rank = 1; rank <= KING; rank++) v128.store(TAKERS + 16 * rank, v128.or(unit(0), unit(rank + 1)));

export function observationBytes(): i32 {
  return 2 * pileCount + 1 + KING + (heldCardsReturn() ? KING : 0) + (unplayable === Unplayable.Waste ? DECK_SIZE : 0);
}

/** Tops, bases, the drawn rank, and the counts of undrawn cards. */
export function writeObservation(observation: usize, table: Table, undrawn: v128): void {
  v128.store(observation, topLanes(table.layout));
  v128.store(observation + pileCount, baseLanes(table.layout));
  const counts = observation + 2 * pileCount;
  v128.store(counts, undrawn);
  store<u8>(counts, drawnRank(table));
}

/** The rest of an observation, if held cards return. */
export function writeHeld(observation: usize, table: Table): void {
  const counts = observation + 2 * pileCount;
  let held = i8x16.splat(0);
  for (let index = 0; index < table.heldCount; index++) held = i8x16.add(held, unit(rankOf(table.heldCard(index))));
  v128.store(counts + 1 + KING, shiftDown(held));
  if (unplayable === Unplayable.Waste) writeWaste(counts + 1 + 2 * KING, table);
}

function drawnRank(table: Table): i32 {
  return select(0, rankOf(table.drawn), table.drawn === NO_CARD);
}

function writeWaste(waste: usize, table: Table): void {
  for (let at = 0; at < DECK_SIZE; at += 16) v128.store(waste + at, i8x16.splat(0));
  for (let index = 0; index < table.heldCount; index++)
    store<u8>(waste + table.heldCount - 1 - index, rankOf(table.heldCard(index)));
}

/** The draw, and each source with each pile. The sources are the drawn card, the piles, and the ranks of held cards. */
export function actionCount(): i32 {
  return 1 + pileCount * (1 + pileCount + (heldCardsReturn() ? KING : 0));
}

/** The action of a legal move. */
export function actionOf(table: Table, move: i32): i32 {
  if (move === DRAW) return 0;
  const card = move >> 8;
  const piles = lanesEqualTo(table.topCards, card);
  const source = piles !== 0 ? 1 + ctz(piles) : card === table.drawn ? 0 : pileCount + rankOf(card);
  return 1 + pileCount * source + (move & 255);
}

/** Makes a legal move from a source to a pile. Of two held cards of one rank it plays the newer. */
export function moveFrom(table: Table, source: i32, pile: i32): void {
  if (source <= pileCount) inline.always(table.shift((source - 1) & DRAWN_LANE, pile));
  else moveCard(table, table.heldCard(table.newestOfRank(table.allHeld(), source - pileCount)), pile);
}

/** PLACE and END. It has no branch, which would be a coin toss. */
function mayDraw(table: Table): bool {
  return select(table.draws < DECK_SIZE, false, table.drawn === NO_CARD);
}

/** 1 for each legal action and 0 for the others, but for those of held cards. */
export function writeMask(mask: usize, table: Table): void {
  const tops = topLanes(table.layout);
  const isBetweenDraws = mayDraw(table);
  const piles = pileCount;
  // A run with its base cleared is 16 × its top rank, which is its place in TAKERS.
  v128.store(SOURCES, v128.and(table.layout, i8x16.splat(<i8>(0xf0 & -(<i32>isBetweenDraws & <i32>pileMoves)))));
  store<u8>(mask, isBetweenDraws);
  writeRow(mask, tops, 16 * drawnRank(table));
  // Three rows to a round spare two of every three tests of the loop.
  for (let pile = 0, row = mask; pile < piles; pile += 3) {
    row = writeRow(row + piles, tops, load<u8>(pile, SOURCES));
    row = writeRow(row + piles, tops, load<u8>(pile, SOURCES + 1));
    row = writeRow(row + piles, tops, load<u8>(pile, SOURCES + 2));
  }
}

/** The rest of a mask, if held cards return. */
export function writeHeldMask(mask: usize, table: Table): void {
  let ranks = 0;
  for (let held = mayDraw(table) ? playableAmong(table.allHeld()) : 0; held !== 0; held &= held - 1)
    ranks |= 1 << rankOf(table.heldCard(<i32>ctz(held)));
  for (let rank = 1; rank <= KING; rank++)
    writeRow(mask + pileCount * (pileCount + rank), topLanes(table.layout), 16 * rank * ((ranks >> rank) & 1));
}

/** The actions of one source, which follow the draw's byte. */
function writeRow(row: usize, tops: v128, takers: usize): usize {
  v128.store(row, i8x16.swizzle(v128.load(takers, TAKERS), tops), 1);
  return row;
}

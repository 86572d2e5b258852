// What a learning agent sees and does. Suits never matter, so it deals in ranks. It is given a table, with no stock.
// Each writer stores whole vectors from left to right, so it spoils up to 16 bytes past its end, and needs no zeros.

import { DECK_SIZE, KING, NO_CARD, rankOf } from "../cards";
import { lanesEqualTo, shiftDown, unit } from "../lanes";
import { baseLanes, targetsOf, topLanes } from "../layout/runs";
import { Table } from "../position";
import { heldCardsReturn, pileCount, pileMoves, playableAmong, Unplayable, unplayable } from "../rule-set";
import { cardMove, DRAW } from "../rules";

export const NO_MOVE: i32 = -1;
const SOURCES: usize = memory.data(16, 16);

/** BUILD and SPACE: a vector for each rank, with 1 in the lanes of the top ranks that take it. Rank 0 is no card. */
const TAKERS: usize = memory.data(16 * (KING + 1), 16);
for (let rank = 1; rank <= KING; rank++) v128.store(TAKERS + 16 * rank, v128.or(unit(0), unit(rank + 1)));

export function observationBytes(): i32 {
  return 2 * pileCount + 1 + KING + (heldCardsReturn() ? KING : 0) + (unplayable === Unplayable.Waste ? DECK_SIZE : 0);
}

/** Tops, bases, the drawn rank, the counts of undrawn and of held cards, and the waste. */
export function writeObservation(observation: usize, table: Table, undrawn: v128): void {
  v128.store(observation, topLanes(table.layout));
  v128.store(observation + pileCount, baseLanes(table.layout));
  const counts = observation + 2 * pileCount;
  v128.store(counts, undrawn);
  store<u8>(counts, drawnRank(table));
  if (!heldCardsReturn()) return;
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

/** The legal move of an action, or NO_MOVE. Of two held cards of one rank it plays the newer. */
export function moveOf(table: Table, action: i32): i32 {
  if (action === 0) return mayDraw(table) ? DRAW : NO_MOVE;
  const source = <i32>(<u32>(action - 1) / <u32>pileCount);
  const pile = action - 1 - source * pileCount;
  const card = source === 0 ? table.drawn : mayDraw(table) ? looseCard(table, source) : NO_CARD;
  return card !== NO_CARD && (targetsOf(table.layout, rankOf(card)) >> pile) & 1 ? cardMove(card, pile) : NO_MOVE;
}

/** PLACE and END. It has no branch, which would be a coin toss. */
function mayDraw(table: Table): bool {
  return select(table.draws < DECK_SIZE, false, table.drawn === NO_CARD);
}

/** The card of a pile or of a held rank that may move between draws, or NO_CARD. */
function looseCard(table: Table, source: i32): i32 {
  if (source <= pileCount) return pileMoves ? table.topCard(source - 1) : NO_CARD;
  const rank = source - pileCount;
  return (playableRanks(table) >> rank) & 1 ? table.heldCard(table.newestOfRank(table.allHeld(), rank)) : NO_CARD;
}

/** A bit for the rank of each held card that may be played. */
function playableRanks(table: Table): i32 {
  let ranks = 0;
  for (let held = playableAmong(table.allHeld()); held !== 0; held &= held - 1)
    ranks |= 1 << rankOf(table.heldCard(<i32>ctz(held)));
  return ranks;
}

/** 1 for each legal action, and 0 for the others. */
export function writeMask(mask: usize, table: Table): void {
  const tops = topLanes(table.layout);
  const isBetweenDraws = mayDraw(table);
  const piles = pileCount;
  store<u8>(mask, isBetweenDraws);
  let row = mask + 1;
  v128.store(row, targetLanes(tops, drawnRank(table)));
  // A run with its base cleared is 16 × its top rank, which is its place in TAKERS.
  v128.store(SOURCES, v128.and(table.layout, i8x16.splat(<i8>(0xf0 * <i32>isBetweenDraws * <i32>pileMoves))));
  for (let pile = 0; pile < piles; pile++) {
    row += piles;
    v128.store(row, i8x16.swizzle(v128.load(TAKERS + load<u8>(SOURCES + pile)), tops));
  }
  if (!heldCardsReturn()) return;
  for (let rank = 1, playable = isBetweenDraws ? playableRanks(table) : 0; rank <= KING; rank++) {
    row += piles;
    v128.store(row, targetLanes(tops, rank * ((playable >> rank) & 1)));
  }
}

/** 1 in the lane of each pile that takes a rank. */
function targetLanes(tops: v128, rank: i32): v128 {
  return i8x16.swizzle(v128.load(TAKERS + 16 * rank), tops);
}

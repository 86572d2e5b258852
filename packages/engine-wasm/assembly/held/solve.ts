// The search under the rule sets where held cards return: WASTE and HAND, with or without pile moves.

import { Outcome, spendState } from "../budget";
import { DECK_SIZE, NO_CARD, rankOf } from "../cards";
import { laneAt, sortDescending } from "../lanes";
import { countCards } from "../layout/counts";
import { baseOf, countSpaces, EMPTY, hostsOf, spacesOf, topOf } from "../layout/runs";
import { Position, Table } from "../position";
import { pileMoves, Unplayable, unplayable } from "../rule-set";
import { countStock, drawnCounts, hasRoomFor } from "./counts";
import { clearFrontier, takeNext } from "./frontier";
import { distinctPiles, kingsToCome, lift, put } from "./layout";
import { schedule } from "./order";
import { playPathTo } from "./replay";
import { addState, clearStates, FROM_STOCK, findState, HELD, State } from "./states";
import { Waste } from "./waste";

const LAST_DRAW: i32 = DECK_SIZE - 1;

let winner: State | null = null;
let budgetSpent: bool = false;

/**
 * Decides a position that is still in play, under a rule set with a waste or a hand. A drawn card may be waiting.
 * Each state is paid for with `spendState`. With `wantsMoves`, a win leaves its moves in the log.
 */
export function solveWithHeldCards(position: Position, wantsMoves: bool): Outcome {
  countStock(position);
  // Held cards need no pile, but by END they are all down before the last draw, so the bound holds for that one.
  if (!hasRoomFor(drawnCounts(LAST_DRAW), rankOf(position.stockCard(LAST_DRAW)))) return Outcome.Lost;
  clearStates();
  clearFrontier();
  winner = null;
  budgetSpent = false;
  meetTable(position);
  while (!winner && !budgetSpent) {
    const state = takeNext();
    if (!state) return Outcome.Lost;
    expand(position, state);
  }
  const last = winner;
  if (!last) return Outcome.Unknown;
  if (wantsMoves) playPathTo(position, last);
  return Outcome.Won;
}

/** A drawn card that waits goes back on the stock, and `expand` lets nothing move before it. */
function meetTable(table: Table): void {
  let waste = Waste.empty();
  for (let index = 0; index < table.heldCount; index++) waste = hold(waste, rankOf(table.heldCard(index)));
  meet(sortDescending(table.layout), table.draws - <i32>(table.drawn !== NO_CARD), waste, null, 0, 0, 0);
}

function hold(waste: Waste, rank: i32): Waste {
  return unplayable === Unplayable.Waste ? waste.with(rank) : waste;
}

function meet(layout: v128, draws: i32, waste: Waste, parent: State | null, rank: i32, source: i32, target: i32): void {
  if (isHopeless(layout, draws, waste) || findState(layout, draws, waste)) return;
  if (!spendState()) {
    budgetSpent = true;
    return;
  }
  const state = addState(layout, draws, waste);
  state.parent = parent;
  state.rank = <u8>rank;
  state.source = <u8>source;
  state.target = <u8>target;
  if (draws === DECK_SIZE) winner = state;
  else schedule(state);
}

function isHopeless(layout: v128, draws: i32, waste: Waste): bool {
  if (waste.rank !== 0 && draws > <i32>waste.deadline) return true;
  // A king goes only on an empty pile, and under STRICT no pile is ever emptied.
  return !pileMoves && kingsToCome(layout) > countSpaces(layout);
}

function expand(position: Position, state: State): void {
  const playable = playableRanks(state);
  const cardWaits = !state.parent && position.drawn !== NO_CARD;
  if (!cardWaits) {
    if (pileMoves) meetShifts(state);
    const waste = state.waste.rank === 0 ? state.waste : state.waste.below;
    for (let ranks = playable; ranks !== 0; ranks &= ranks - 1) meetPlacements(state, ctz(ranks), HELD, waste);
  }
  const draws = <i32>state.draws;
  // END: the last draw wins only if nothing is held, that card included.
  if (draws === LAST_DRAW && playable !== 0) return;
  const rank = rankOf(position.stockCard(draws));
  if (!meetPlacements(state, rank, FROM_STOCK, state.waste) && draws < LAST_DRAW)
    meet(state.layout, draws + 1, hold(state.waste, rank), state, rank, FROM_STOCK, HELD);
}

/** A bit for each rank that can be played from the waste or the hand. */
function playableRanks(state: State): i32 {
  if (unplayable === Unplayable.Waste) return state.waste.rank === 0 ? 0 : 1 << (<i32>state.waste.rank);
  return i8x16.bitmask(i8x16.gt_s(drawnCounts(state.draws), countCards(state.layout)));
}

/** SHIFT, but for the move of a lone card to an empty pile, which changes nothing. */
function meetShifts(state: State): void {
  const layout = state.layout;
  const distinct = distinctPiles(layout);
  const hasSpace = spacesOf(layout) !== 0;
  for (let sources = distinct; sources !== 0; sources &= sources - 1) {
    const source = laneAt(layout, ctz(sources));
    const rank = topOf(source);
    const lifted = lift(layout, source);
    if (hasSpace && rank !== baseOf(source))
      meet(put(lifted, rank, EMPTY), state.draws, state.waste, state, rank, source, EMPTY);
    for (let hosts = distinct & hostsOf(layout, rank); hosts !== 0; hosts &= hosts - 1) {
      const target = laneAt(layout, ctz(hosts));
      meet(put(lifted, rank, target), state.draws, state.waste, state, rank, source, target);
    }
  }
}

/**
 * Places a drawn or held card; false if it fits no pile. With pile moves, one placement stands for them all. Without,
 * one build stands for all builds, but filling a space on purpose can be the way to win.
 */
function meetPlacements(state: State, rank: i32, source: i32, waste: Waste): bool {
  const layout = state.layout;
  const draws = <i32>state.draws + <i32>(source === FROM_STOCK);
  const hosts = hostsOf(layout, rank);
  const hasSpace = spacesOf(layout) !== 0;
  if (hasSpace && (hosts === 0 || !pileMoves)) meet(put(layout, rank, EMPTY), draws, waste, state, rank, source, EMPTY);
  if (hosts === 0) return hasSpace;
  const target = laneAt(layout, ctz(hosts));
  meet(put(layout, rank, target), draws, waste, state, rank, source, target);
  return true;
}

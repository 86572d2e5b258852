// The solver for the rule sets where held cards return: WASTE and HAND, with or without pile moves. docs/internals/solver.md
// outlines it.

import { budget, Outcome, states } from "../budget";
import { DECK_SIZE, NO_CARD, rankOf } from "../cards";
import { sortDescending, unit } from "../lanes";
import { placeCard } from "../move-log";
import { Position, Table } from "../position";
import { pileMoves, Unplayable, unplayable } from "../rule-set";
import { WIDEST_BEAM } from "./beam";
import { Detail } from "./classes";
import { closeProbes } from "./deadlines";
import { startTurn } from "./effort";
import { winsByHandBeam } from "./hand-beam";
import { winsByHoarding } from "./hoard";
import { Action, startLine } from "./line";
import { clearMemo } from "./memo";
import { playLine } from "./replay";
import { searchClass, searchPlacements } from "./search";
import { countStock, hasRoomForLastCard, readStock } from "./stock";
import { Waste } from "./waste";
import { winsByWasteBeam } from "./waste-beam";
import { winsByPlayouts } from "./waste-playout";

const BEAM_GROWTH: i32 = 4;
const NARROWEST_BEAM: i32 = 4;
const NARROWEST_THOROUGH_BEAM: i32 = 64;
/** The beams take turns with the exact search, whose turns grow with them. */
const TURN_PER_WIDTH: i32 = 100;

/**
 * Decides a position that is still in play, under a rule set with a waste or a hand. A drawn card may be waiting.
 * Each state is paid for with `spendState`. With `wantsMoves`, a win leaves its moves in the log.
 */
export function solveWithHeldCards(position: Position, wantsMoves: bool): Outcome {
  readStock(position);
  if (!hasRoomForLastCard() || (position.draws === DECK_SIZE && position.heldCount > 0)) return Outcome.Lost;
  // One placement stands for them all, since a pile move leads from it to each of the others.
  if (pileMoves && position.drawn !== NO_CARD) placeCard(position, position.drawn);
  if (position.score() === DECK_SIZE) return Outcome.Won;
  startLine(wantsMoves);
  const layout = sortDescending(position.layout);
  const outcome = pileMoves && winsQuickly(position, layout) ? Outcome.Won : takeTurns(position, layout);
  if (outcome === Outcome.Won && wantsMoves) playLine(position);
  return outcome;
}

function winsQuickly(table: Table, layout: v128): bool {
  if (unplayable === Unplayable.Hand) return winsByHoarding(layout, table.draws, handOf(table));
  return winsByPlayouts(table);
}

function takeTurns(table: Table, layout: v128): Outcome {
  countStock();
  clearMemo();
  closeProbes();
  const waste = wasteOf(table);
  for (let width = NARROWEST_BEAM; pileMoves && width <= WIDEST_BEAM; width *= BEAM_GROWTH) {
    if (winsByBeam(table, layout, width)) return Outcome.Won;
    const outcome = searchFor(TURN_PER_WIDTH * width, table, layout, waste);
    if (outcome !== Outcome.Unknown) return outcome;
  }
  return searchFor(budget - states, table, layout, waste);
}

function winsByBeam(table: Table, layout: v128, width: i32): bool {
  if (unplayable === Unplayable.Waste) return winsByWasteBeam(table, width);
  return winsByHandBeam(table, layout, width, width >= NARROWEST_THOROUGH_BEAM);
}

function searchFor(turn: i32, table: Table, layout: v128, waste: Waste): Outcome {
  startTurn(turn);
  if (table.drawn === NO_CARD) return searchClass(layout, table.draws, waste, Detail.Layouts);
  return searchPlacements(layout, table.draws - 1, waste, Detail.Layouts, Action.Place, rankOf(table.drawn));
}

function handOf(table: Table): v128 {
  let hand = i8x16.splat(0);
  for (let index = 0; index < table.heldCount; index++) hand = i8x16.add(hand, unit(rankOf(table.heldCard(index))));
  return hand;
}

function wasteOf(table: Table): Waste {
  let waste = Waste.empty();
  for (let index = 0; index < table.heldCount; index++) waste = waste.holding(rankOf(table.heldCard(index)));
  return waste;
}

// A module apart from the engine: it learns one of the expert's networks from its own games, by temporal differences.
// scripts/train-expert.mjs drives it.

import { DECK_SIZE, NO_CARD, rankOf } from "../cards";
import { dealPosition, splitMixOutput } from "../deal";
import { laneOf, sumOfLanes, unit } from "../lanes";
import { fewestPilesWith } from "../layout/counts";
import { drawCard, placeCard } from "../move-log";
import { climb, join } from "../players/expert/climb";
import {
  layoutRows,
  RANK_ROWS,
  rowCount,
  supplyRowCount,
  supplyRows,
  wasteRow,
  wasteRowCount,
} from "../players/expert/features";
import { fillSpaces } from "../players/expert/fill";
import { keptCards, playHeldCards } from "../players/expert/held";
import { CERTAIN, chanceOf, expect, restartSums, SUMS, valueOfSums, WIDTH } from "../players/expert/network";
import { followPlan, keepSteps } from "../players/expert/plan";
import { readSupply } from "../players/expert/supply";
import { POSITION_BYTES, Position } from "../position";
import { heldCardsReturn, pileCount, setRules, Unplayable } from "../rule-set";
import { isLastCardDown, Status, statusOf } from "../rules";

/** Room for all the rows of a table, as u16. */
const ROW_LIST_BYTES: i32 = 96;
const MOST_WEIGHTS: i32 = 512 * WIDTH;
/** The first weights lie evenly between these. More are above 0 than below, so that few units start dead. */
const LOWEST_START: i32 = -14;
const HIGHEST_START: i32 = 18;
/** At a rate of 1, an error of 1 moves the weights of a unit that stands at 128 by 1. */
const STEP_SCALE: f32 = 131072;

/** Play uses these bytes, so what is learned is exactly what is shipped. */
export const WEIGHTS: usize = memory.data(MOST_WEIGHTS, 16);
/** The weights as i16, with eight more bits below the point. */
const FINE_WEIGHTS: usize = memory.data(2 * MOST_WEIGHTS, 16);

const GAME: Position = changetype<Position>(memory.data(POSITION_BYTES, 16));
/** By the number of draws, the rows of the table from which the next card was drawn, and how many they are. */
const VISITS: usize = memory.data(DECK_SIZE * ROW_LIST_BYTES, 16);
const VISIT_SIZES: usize = memory.data(DECK_SIZE, 16);

let fate: Unplayable = Unplayable.Lose;
let randomsUsed: u64 = 0;

/** Starts a network for the rule set with this fate, and counts its weights. */
export function begin(unplayable: Unplayable): i32 {
  fate = unplayable;
  randomsUsed = 0;
  setRules(1, true, fate);
  for (let index = 0; index < rowCount() * WIDTH; index++) {
    const fine = (LOWEST_START << 8) + (randomBits() % ((HIGHEST_START - LOWEST_START) << 8));
    store<i16>(FINE_WEIGHTS + 2 * index, fine);
    store<i8>(WEIGHTS + index, fine >> 8);
  }
  return rowCount() * WIDTH;
}

/**
 * Plays a deal without looking ahead, learns from it, and returns its score. A win is worth 1, and a loss `scoreWorth`
 * times the square of the share of cards placed. `lambda` is how much of a table's target comes from the rest of the
 * game, and not from the next table's value.
 */
export function study(deal: u32, piles: i32, rate: f32, lambda: f32, scoreWorth: f32): i32 {
  setRules(piles, true, fate);
  GAME.clear();
  dealPosition(GAME, 0, deal, GAME.cards);
  // No play wins a deal that fails the bound, so it teaches nothing about which layout is better.
  if (!heldCardsReturn() && !passesBound()) return 0;
  restartSums(WEIGHTS);
  for (drawCard(GAME); statusOf(GAME) === Status.Playing; drawCard(GAME)) {
    if (GAME.drawn !== NO_CARD) placeCard(GAME, GAME.drawn);
    if (isLastCardDown(GAME)) break;
    playTurn();
  }
  const share = <f32>GAME.score() / <f32>DECK_SIZE;
  let target: f32 = share === 1 ? 1 : scoreWorth * share * share;
  for (let draws = GAME.draws - 1; draws > 0; draws--) {
    const rows = VISITS + draws * ROW_LIST_BYTES;
    const count = <i32>load<u8>(VISIT_SIZES + draws);
    const chance = <f32>chanceOf(rowsValue(rows, count)) / <f32>CERTAIN;
    nudge(rows, count, rate * (target - chance));
    target = lambda * target + (1 - lambda) * chance;
  }
  return GAME.score();
}

function passesBound(): bool {
  let counts = i8x16.splat(0);
  for (let draws = 0; draws < DECK_SIZE; draws++) {
    const rank = rankOf(GAME.stockCard(draws));
    if (fewestPilesWith(counts, rank) > pileCount) return false;
    counts = i8x16.add(counts, unit(rank));
  }
  return true;
}

/** The network judges a table as it is before its spaces are filled. */
function playTurn(): void {
  keepSteps(0);
  const undrawn = readSupply(GAME);
  if (heldCardsReturn()) {
    const layout = playHeldCards(GAME.layout, undrawn);
    visit(layout, undrawn, keptCards);
    followPlan(GAME, fillSpaces(layout, undrawn));
  } else {
    expect(undrawn, i8x16.splat(0));
    const layout = climb(join(GAME.layout));
    visit(layout, undrawn, i8x16.splat(0));
    followPlan(GAME, layout);
  }
}

function visit(layout: v128, undrawn: v128, held: v128): void {
  const rows = VISITS + GAME.draws * ROW_LIST_BYTES;
  const ofLayout = layoutRows(layout);
  const ofSupply = supplyRows(undrawn, held);
  const heldCount = sumOfLanes(held);
  let count = 0;
  for (let pile = 0; pile < pileCount; pile++) store<u16>(rows + 2 * count++, laneOf(ofLayout, pile));
  store<u16>(rows + 2 * count++, laneOf(ofLayout, 15));
  for (let lane = 0; lane < supplyRowCount(); lane++)
    store<u16>(rows + 2 * count++, RANK_ROWS + laneOf(ofSupply, lane));
  for (let depth = 0; depth < wasteRowCount(heldCount); depth++)
    store<u16>(rows + 2 * count++, wasteRow(heldCount, depth));
  store<u8>(VISIT_SIZES + GAME.draws, count);
}

function rowsValue(rows: usize, count: i32): i32 {
  for (let first = 0; first < WIDTH; first += 8) {
    let units = i16x8.splat(0);
    for (let index = 0; index < count; index++)
      units = i16x8.add(units, v128.load8x8_s(WEIGHTS + WIDTH * <i32>load<u16>(rows + 2 * index) + first));
    v128.store(SUMS + 2 * first, units);
  }
  return valueOfSums();
}

/** One step of gradient descent on the cross-entropy of the table last valued. A weight stops at the ends of a byte. */
function nudge(rows: usize, count: i32, step: f32): void {
  // Rounding at random keeps the steps that are smaller than the last bit.
  const rounding = i32x4.splat(randomBits());
  for (let first = 0; first < WIDTH; first += 8) {
    const size = i32x4.splat(<i32>((first < WIDTH / 2 ? step : -step) * STEP_SCALE));
    const units = i16x8.max_s(v128.load(SUMS + 2 * first), i16x8.splat(0));
    const change = i16x8.narrow_i32x4_s(
      i32x4.shr_s(i32x4.add(i32x4.mul(i32x4.extend_low_i16x8_s(units), size), rounding), 16),
      i32x4.shr_s(i32x4.add(i32x4.mul(i32x4.extend_high_i16x8_s(units), size), rounding), 16),
    );
    for (let index = 0; index < count; index++) {
      const weight = WIDTH * <i32>load<u16>(rows + 2 * index) + first;
      const fine = i16x8.add_sat_s(v128.load(FINE_WEIGHTS + 2 * weight), change);
      v128.store(FINE_WEIGHTS + 2 * weight, fine);
      v128.store64_lane(WEIGHTS + weight, i8x16.narrow_i16x8_s(i16x8.shr_s(fine, 8), fine), 0);
    }
  }
}

/** Sixteen of them. */
function randomBits(): i32 {
  return <i32>(splitMixOutput(++randomsUsed) >> 48);
}

// Plays many deals without leaving WebAssembly.

import { resetArena } from "./arena";
import { LANES, pilesNeeded } from "./bound";
import { Outcome, states } from "./budget";
import { shuffle } from "./deal";
import { clearLog } from "./move-log";
import { playToEnd } from "./players/players";
import { DEAL_BYTES, POSITION_BYTES, Position } from "./position";
import { heldCardsReturn, pileCount } from "./rule-set";
import { outcomeOf, solvePosition } from "./solve";

/** The most deals of one call. Calls stay short because V8 does not optimise one that is already running. */
export const BATCH_SIZE: i32 = 256;
/** The solver's number among the players. The fair players follow it. */
const SOLVER: i32 = 0;

export const BATCH_DEALS: usize = memory.data(BATCH_SIZE * DEAL_BYTES, 16);
export const BATCH_OUTCOMES: usize = memory.data(BATCH_SIZE, 16);
export const BATCH_SCORES: usize = memory.data(BATCH_SIZE, 16);
export const BATCH_PILES_NEEDED: usize = memory.data(BATCH_SIZE, 16);
export const BATCH_STATES: usize = memory.data(BATCH_SIZE * 4, 16);
const POSITION: Position = changetype<Position>(memory.data(POSITION_BYTES, 16));

/** Fills BATCH_DEALS with a range of numbered deals. */
export function dealRange(from: f64, count: i32): void {
  for (let index = 0; index < count; index++) shuffle(<u64>from + index, BATCH_DEALS + index * DEAL_BYTES);
}

/** Plays the first `count` of BATCH_DEALS. */
export function playBatch(count: i32, player: i32, budget: i32, seed: f64): void {
  for (let index = 0; index < count; index += LANES) {
    v128.store(BATCH_PILES_NEEDED + index, pilesNeeded(BATCH_DEALS + index * DEAL_BYTES));
  }
  const boundDecides = player === SOLVER && !heldCardsReturn();
  for (let index = 0; index < count; index++) {
    if (boundDecides && <i32>load<u8>(BATCH_PILES_NEEDED + index) > pileCount) {
      record(index, Outcome.Lost, 0, 0);
      continue;
    }
    resetArena();
    clearLog();
    POSITION.start(BATCH_DEALS + index * DEAL_BYTES);
    if (player === SOLVER) {
      const outcome = solvePosition(POSITION, budget, false);
      record(index, outcome, 0, states);
    } else {
      playToEnd(POSITION, player - 1, <u64>seed);
      record(index, outcomeOf(POSITION), POSITION.score(), 0);
    }
  }
}

function record(index: i32, outcome: Outcome, finalScore: i32, searched: i32): void {
  store<u8>(BATCH_OUTCOMES + index, outcome);
  store<u8>(BATCH_SCORES + index, finalScore);
  store<i32>(BATCH_STATES + 4 * index, searched);
}

// The states still to be tried. A search that always went on from its furthest state would drown in the dead ends
// of one early mistake, so the stages take turns, each with its cheapest states.

import { DECK_SIZE } from "../cards";
import { State } from "./states";

const STAGES: i32 = 2 * DECK_SIZE;
const COSTS: i32 = 64;
const STATES_A_TURN: i32 = 4;

/** The top of a stack of states for each stage and cost. */
const STACKS: usize = memory.data(STAGES * COSTS * 4, 16);
/** For each stage, a bit for each stack that holds states. */
const COSTS_IN_USE: usize = memory.data(STAGES * 8, 16);

let waiting: i32 = 0;
let stageInTurn: i32 = 0;
let takenInTurn: i32 = 0;

export function clearFrontier(): void {
  memory.fill(COSTS_IN_USE, 0, STAGES * 8);
  waiting = 0;
  stageInTurn = 0;
  takenInTurn = 0;
}

export function putOff(state: State, stage: i32, fullCost: i32): void {
  const cost = min(fullCost, COSTS - 1);
  const costs = costsInUse(stage);
  const bit = (<u64>1) << (<u64>cost);
  state.next = costs & bit ? load<State>(stackOf(stage, cost)) : null;
  store<State>(stackOf(stage, cost), state);
  store<u64>(COSTS_IN_USE + 8 * stage, costs | bit);
  waiting++;
}

export function takeNext(): State | null {
  if (waiting === 0) return null;
  while (takenInTurn === STATES_A_TURN || costsInUse(stageInTurn) === 0) {
    stageInTurn = (stageInTurn + 1) % STAGES;
    takenInTurn = 0;
  }
  waiting--;
  takenInTurn++;
  const costs = costsInUse(stageInTurn);
  const stack = stackOf(stageInTurn, <i32>ctz(costs));
  const state = load<State>(stack);
  store<State | null>(stack, state.next);
  if (!state.next) store<u64>(COSTS_IN_USE + 8 * stageInTurn, costs & (costs - 1));
  return state;
}

function costsInUse(stage: i32): u64 {
  return load<u64>(COSTS_IN_USE + 8 * stage);
}

function stackOf(stage: i32, cost: i32): usize {
  return STACKS + 4 * (stage * COSTS + cost);
}

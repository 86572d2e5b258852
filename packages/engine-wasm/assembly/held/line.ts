// The winning line, without suits or pile numbers. Steps may be noted in any order: each has the place of its stage,
// which is the number of draws plus the cards on the tableau.

import { DECK_SIZE } from "../cards";
import { cardsIn } from "./layout";

export enum Action {
  /** Draws a card that fits nowhere. */
  Hold,
  /** Draws a card and places it. */
  Place,
  /** Plays a card of the waste or the hand. */
  Play,
}

@unmanaged
export class LineStep {
  /** The layout from which the step is taken. */
  layout: v128;
  action: Action;
  rank: i32;
  /** Whether the card takes a space though it might build. */
  takesSpace: bool;
}

const STEP_BYTES: i32 = 32;
const STEPS: usize = memory.data(2 * DECK_SIZE * STEP_BYTES, 16);

export let isLineKept: bool = false;

/** Starts a line, which then keeps its steps or lets them pass. */
export function startLine(keepsSteps: bool): void {
  isLineKept = keepsSteps;
}

export function stepAt(stage: i32): LineStep {
  return changetype<LineStep>(STEPS + STEP_BYTES * stage);
}

export function noteStep(layout: v128, draws: i32, action: Action, rank: i32, takesSpace: bool = false): void {
  if (isLineKept) writeStep(layout, draws, action, rank, takesSpace);
}

function writeStep(layout: v128, draws: i32, action: Action, rank: i32, takesSpace: bool): void {
  const step = stepAt(draws + cardsIn(layout));
  step.layout = layout;
  step.action = action;
  step.rank = rank;
  step.takesSpace = takesSpace;
}

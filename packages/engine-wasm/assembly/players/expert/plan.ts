// The steps of a turn. They are found on layouts, and only then made with cards.

import { DECK_SIZE } from "../../cards";
import { carry } from "../../layout/carry";
import { spacesOf, topOf } from "../../layout/runs";
import { isKept, placeCard, shiftTopCard } from "../../move-log";
import { Table } from "../../position";
import { fromOf, toOf } from "./carries";

/** Each comes with one byte: a carry, the rank of a held card, or the pile whose top card goes to a space. */
export enum StepKind {
  Carry,
  PlayHeld,
  Fill,
}

/** Two bytes a step. No card is followed by more than 15 joins and 15 exchanges. */
const STEPS: usize = memory.data(2 * 32 * (DECK_SIZE + 1), 16);

export let stepCount: i32 = 0;

export function addStep(step: StepKind, detail: i32): void {
  store<u16>(STEPS + 2 * stepCount++, (step << 8) | detail);
}

/** Forgets all but the first steps. */
export function keepSteps(count: i32): void {
  stepCount = count;
}

/**
 * Makes the steps that lead to this layout. Where no moves are logged only the score is read, so the cards are not
 * moved one by one, and the table loses track of its suits.
 */
export function followPlan(table: Table, end: v128): void {
  for (let index = 0; index < stepCount; index++) {
    const detail = <i32>load<u8>(STEPS + 2 * index);
    const step = <i32>load<u8>(STEPS + 2 * index, 1);
    if (step === StepKind.PlayHeld) {
      const card = table.heldCard(table.newestOfRank(table.allHeld(), detail));
      if (isKept) placeCard(table, card);
      else table.take(card);
    } else if (!isKept) continue;
    else if (step === StepKind.Fill) shiftTopCard(table, detail, ctz(spacesOf(table.layout)));
    else carry(table, fromOf(detail), topOf(table.run(toOf(detail))) - 1, toOf(detail));
  }
  table.layout = end;
}

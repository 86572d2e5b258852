// Gives the winning line back its suits and pile numbers, by playing it on the table.

import { DECK_SIZE, NO_CARD } from "../cards";
import { lanesEqualTo, sortDescending } from "../lanes";
import { baseLanes, pileFor, spacesOf, targetsOf, topLanes } from "../layout/runs";
import { travelTo } from "../layout/travel";
import { drawCard, playCard, shiftTopCard } from "../move-log";
import { Position, Table } from "../position";
import { pileMoves } from "../rule-set";
import { Detail, settle } from "./classes";
import { canRefuse, isSameLayout, put } from "./layout";
import { Action, LineStep, stepAt } from "./line";
import { LAST_DRAW } from "./stock";

/** The stage of the step that the table is being made ready for. */
let stage: i32 = 0;

export function playLine(position: Position): void {
  while (position.score() < DECK_SIZE) {
    stage = position.draws - <i32>(position.drawn !== NO_CARD) + position.score();
    const isDrawn = stepAt(stage).action !== Action.Play;
    // A card that is held only to be played at once is placed instead.
    if (pileMoves && isUndoneBy(stepAt(stage), stepAt(stage + 1))) stage++;
    const step = stepAt(stage);
    if (pileMoves && !isReady(position)) travelTo(position, step.layout, isReady);
    if (step.action === Action.Hold) fillSpaces(position, step.rank);
    if (isDrawn && position.drawn === NO_CARD) drawCard(position);
    if (step.action === Action.Hold) continue;
    const card = isDrawn ? position.drawn : position.heldCard(position.newestOfRank(position.allHeld(), step.rank));
    playCard(position, card, step.takesSpace ? ctz(spacesOf(position.layout)) : pileFor(position.layout, step.rank));
  }
}

function isUndoneBy(step: LineStep, next: LineStep): bool {
  return step.action === Action.Hold && next.action === Action.Play && next.rank === step.rank;
}

/** Whether the step, taken from the table as it stands, leads to the same class. */
function isReady(table: Table): bool {
  const step = stepAt(stage);
  if (step.action === Action.Hold) return canRefuse(table.layout, step.rank);
  if (targetsOf(table.layout, step.rank) === 0) return false;
  const here = settle(put(sortDescending(table.layout), step.rank), Detail.Layouts);
  return table.score() === LAST_DRAW || isSameLayout(here, settle(put(step.layout, step.rank), Detail.Layouts));
}

/** Leaves a card of this rank no place, as `canRefuse` promised. */
function fillSpaces(table: Table, rank: i32): void {
  while (spacesOf(table.layout) !== 0) {
    const tops = topLanes(table.layout);
    const spare = i8x16.bitmask(i8x16.ne(tops, baseLanes(table.layout))) & ~lanesEqualTo(tops, rank);
    shiftTopCard(table, ctz(spare), ctz(spacesOf(table.layout)));
  }
}

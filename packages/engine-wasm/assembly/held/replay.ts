// Gives the winning line back its suits and pile numbers, by playing it on the table.

import { DECK_SIZE, NO_CARD } from "../cards";
import { laneOf, lanesEqualTo, sortDescending } from "../lanes";
import { carry } from "../layout/carry";
import {
  baseLanes,
  baseOf,
  EMPTY,
  hostsOf,
  makeRun,
  pileFor,
  spacesOf,
  targetsOf,
  topLanes,
  topOf,
} from "../layout/runs";
import { zoneOf } from "../layout/zones";
import { drawCard, playCard, shiftTopCard } from "../move-log";
import { Position, Table } from "../position";
import { pileMoves } from "../rule-set";
import { Detail, joinablePile, settle, zonesOf } from "./classes";
import { canRefuse, hostRun, isSameLayout, join, pilesFrom, put } from "./layout";
import { Action, Step, stepAt } from "./line";
import { LAST_DRAW } from "./stock";

export function playLine(position: Position): void {
  while (position.score() < DECK_SIZE) {
    const stage = position.draws - <i32>(position.drawn !== NO_CARD) + position.score();
    const step = stepAt(stage);
    const next = stepAt(stage + 1);
    if (step.action !== Action.Hold) playPlacement(position, step, step.action === Action.Place);
    // A card that is held only to be played at once is placed instead.
    else if (next.action === Action.Play && next.rank === step.rank) playPlacement(position, next, true);
    else playHold(position, step);
  }
}

function playPlacement(position: Position, step: Step, isFromStock: bool): void {
  if (pileMoves && !isReady(position, step)) travelTo(position, step.layout, step);
  if (isFromStock && position.drawn === NO_CARD) drawCard(position);
  const card = isFromStock ? position.drawn : position.heldCard(position.newestOfRank(position.allHeld(), step.rank));
  playCard(position, card, step.takesSpace ? ctz(spacesOf(position.layout)) : pileFor(position.layout, step.rank));
}

function playHold(position: Position, step: Step): void {
  if (!isReady(position, step)) travelTo(position, step.layout, step);
  while (spacesOf(position.layout) !== 0) {
    const tops = topLanes(position.layout);
    const spare = i8x16.bitmask(i8x16.ne(tops, baseLanes(position.layout))) & ~lanesEqualTo(tops, step.rank);
    shiftTopCard(position, ctz(spare), ctz(spacesOf(position.layout)));
  }
  drawCard(position);
}

/** Whether the step, taken from the table as it stands, leads to the same class. It spares needless moves. */
function isReady(table: Table, step: Step): bool {
  if (step.action === Action.Hold) return canRefuse(table.layout, step.rank);
  if (targetsOf(table.layout, step.rank) === 0) return false;
  const here = settle(put(sortDescending(table.layout), step.rank), Detail.Layouts);
  return table.score() === LAST_DRAW || isSameLayout(here, settle(put(step.layout, step.rank), Detail.Layouts));
}

/** Joins all that can be joined, trades within the zones, and then makes the target's partings. True once ready. */
function travelTo(table: Table, target: v128, step: Step): bool {
  const pile = joinablePile(target, Detail.Layouts);
  if (pile < 0) return joinUntil(table, step) || tradeUntil(table, target, step);
  if (travelTo(table, join(target, pile), step)) return true;
  const run = laneOf(target, pile);
  const whole = lanesEqualTo(table.layout, makeRun(topOf(run), baseOf(hostRun(target, baseOf(run)))));
  return move(table, ctz(whole), baseOf(run), ctz(spacesOf(table.layout)), step);
}

function joinUntil(table: Table, step: Step): bool {
  const pile = joinablePile(table.layout, Detail.Layouts);
  if (pile < 0) return false;
  const base = baseOf(table.run(pile));
  return move(table, pile, base, pileFor(table.layout, base), step) || joinUntil(table, step);
}

/** Gives each top its base, from the highest top down. A pile with the wanted base hands its lower cards over. */
function tradeUntil(table: Table, target: v128, step: Step): bool {
  let settled = 0;
  for (let lane = 0; laneOf(target, lane) !== EMPTY; lane++) {
    const wanted = laneOf(target, lane);
    const head = topOf(wanted) - 1;
    const layout = table.layout;
    let piles = lanesEqualTo(layout, wanted) & ~settled;
    if (piles === 0) {
      const inZone = pilesFrom(layout, zoneOf(zonesOf(layout, Detail.Layouts), topOf(wanted)));
      piles = lanesEqualTo(baseLanes(layout), baseOf(wanted)) & inZone & ~settled;
      if (move(table, ctz(piles), head, ctz(hostsOf(layout, head) & ~settled), step)) return true;
    }
    settled |= piles & -piles;
  }
  return false;
}

function move(table: Table, from: i32, head: i32, to: i32, step: Step): bool {
  carry(table, from, head, to);
  return isReady(table, step);
}

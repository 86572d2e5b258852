// Frozen: see docs/internals/players.md.

import { NO_CARD, rankOf } from "../cards";
import { baseOf, filledPiles, hostsOf, pileFor, spacesOf, topOf } from "../layout/runs";
import { playCard, shiftTopCard } from "../move-log";
import { Table } from "../position";
import { pileMoves, playableAmong } from "../rule-set";
import { isLastCardDown } from "../rules";

const NONE: i32 = -1;

export function greedyTurn(table: Table): void {
  if (table.drawn !== NO_CARD) playOnLongest(table, table.drawn);
  let goesOn = !isLastCardDown(table);
  while (goesOn) goesOn = playHeldCard(table, true) || joinPiles(table) || playHeldCard(table, false);
}

/** The longest pile that a card of this rank builds on, and of equals the leftmost; or else the leftmost space. */
function longestPileFor(table: Table, rank: i32): i32 {
  let best = pileFor(table.layout, rank);
  for (let piles = hostsOf(table.layout, rank); piles !== 0; piles &= piles - 1) {
    if (baseOf(table.run(ctz(piles))) > baseOf(table.run(best))) best = ctz(piles);
  }
  return best;
}

function playOnLongest(table: Table, card: i32): void {
  playCard(table, card, longestPileFor(table, rankOf(card)));
}

/** Plays the highest held card that builds, or that has a space to go to; of equals the oldest. */
function playHeldCard(table: Table, mustBuild: bool): bool {
  let best = NONE;
  for (let held = playableAmong(table.allHeld()); held !== 0; held &= held - 1) {
    const card = table.heldCard(<i32>ctz(held));
    if ((mustBuild ? hostsOf(table.layout, rankOf(card)) : spacesOf(table.layout)) === 0) continue;
    if (best === NONE || rankOf(card) > rankOf(best)) best = card;
  }
  if (best !== NONE) playOnLongest(table, best);
  return best !== NONE;
}

/** Moves the shortest pile that builds on another, if there is a space to park each card above its base. */
function joinPiles(table: Table): bool {
  if (!pileMoves) return false;
  const spaces = spacesOf(table.layout);
  let from = NONE;
  let fewestParked = popcnt(spaces) + 1;
  for (let piles = filledPiles(table.layout); piles !== 0; piles &= piles - 1) {
    const run = table.run(ctz(piles));
    const parked = baseOf(run) - topOf(run);
    if (parked >= fewestParked || hostsOf(table.layout, baseOf(run)) === 0) continue;
    from = ctz(piles);
    fewestParked = parked;
  }
  if (from !== NONE) moveByParking(table, from, longestPileFor(table, baseOf(table.run(from))), fewestParked, spaces);
  return from !== NONE;
}

/** Unlike `carry`, it gives every card a space of its own. */
function moveByParking(table: Table, from: i32, to: i32, parked: i32, spaces: i32): void {
  shiftTopCard(table, from, parked === 0 ? to : ctz(spaces));
  if (parked === 0) return;
  moveByParking(table, from, to, parked - 1, spaces & (spaces - 1));
  shiftTopCard(table, ctz(spaces), to);
}

// Frozen: see docs/players.md.

import { NO_CARD, rankOf } from "../cards";
import { firstPlayableHeld } from "../rules";
import { baseRank, drawnCard, heldCard, heldCount, pileCount, pileMoves, pilesToppedBy, topRank } from "../table";
import { isLastCardDown, put, shift } from "./turn";

const NONE: i32 = -1;

export function greedyTurn(): void {
  const card = drawnCard();
  if (card !== NO_CARD) put(card, pileFor(card));
  let goesOn = !isLastCardDown();
  while (goesOn) goesOn = playHeldCard(true) || joinPiles() || playHeldCard(false);
}

/** The longest pile that a card of this rank builds on, and of equals the leftmost. */
function longestPileFor(rank: i32): i32 {
  let best = NONE;
  for (let piles = pilesToppedBy(rank + 1); piles !== 0; piles &= piles - 1) {
    if (best === NONE || baseRank(ctz(piles)) > baseRank(best)) best = ctz(piles);
  }
  return best;
}

function pileFor(card: i32): i32 {
  const pile = longestPileFor(rankOf(card));
  return pile === NONE ? ctz(pilesToppedBy(0)) : pile;
}

/** Plays the highest held card that builds, or that has a space to go to; of equals the oldest. */
function playHeldCard(mustBuild: bool): bool {
  let best = NONE;
  for (let index = firstPlayableHeld(); index < heldCount(); index++) {
    const rank = rankOf(heldCard(index));
    if (pilesToppedBy(mustBuild ? rank + 1 : 0) === 0) continue;
    if (best === NONE || rank > rankOf(best)) best = heldCard(index);
  }
  if (best !== NONE) put(best, pileFor(best));
  return best !== NONE;
}

/** Moves the shortest pile that builds on another, if there is a space to park each card above its base. */
function joinPiles(): bool {
  if (!pileMoves) return false;
  const spaces = pilesToppedBy(0);
  let from = NONE;
  let fewestParked = popcnt(spaces) + 1;
  for (let pile = 0; pile < pileCount; pile++) {
    const parked = baseRank(pile) - topRank(pile);
    if (topRank(pile) === 0 || parked >= fewestParked || pilesToppedBy(baseRank(pile) + 1) === 0) continue;
    from = pile;
    fewestParked = parked;
  }
  if (from !== NONE) carry(from, longestPileFor(baseRank(from)), fewestParked, spaces);
  return from !== NONE;
}

function carry(from: i32, to: i32, parked: i32, spaces: i32): void {
  if (parked === 0) {
    shift(from, to);
    return;
  }
  shift(from, ctz(spaces));
  carry(from, to, parked - 1, spaces & (spaces - 1));
  shift(ctz(spaces), to);
}

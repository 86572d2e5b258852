// The exact search, depth first. A state is the held cards, and all the layouts that differ by trades within zones.
// A step is a parting, or else a card that is held or placed and then every join. Each single-card move is a trade, a
// join, a parting or a placement, so no win is missed.

import { Outcome } from "../budget";
import { DECK_SIZE } from "../cards";
import { countSpaces, hostsOf, targetsOf } from "../layout/runs";
import { pileMoves, Unplayable, unplayable } from "../rule-set";
import { afterTrades, cutsByCard, Detail, settle, zonesOf } from "./classes";
import { isProbing, meetsDeadline } from "./deadlines";
import { maySearch } from "./effort";
import { put, putOnSpace } from "./layout";
import { Action, noteStep } from "./line";
import { findingOf } from "./memo";
import { firstPairing, isLayout, nextPairing } from "./pairings";
import { ANY_PURPOSE, firstParting, nextParting } from "./partings";
import { lacksSpaces } from "./spaces";
import { canHold, LAST_DRAW, rankAt, ranksInHand } from "./stock";
import { Waste } from "./waste";

/** Searches from any layout of a class. Under HAND the waste stays empty: the hand is what is drawn and not placed. */
export function searchClass(layout: v128, draws: i32, waste: Waste, detail: Detail): Outcome {
  if (draws === DECK_SIZE) return Outcome.Won;
  if (detail === Detail.Layouts && lacksSpaces(layout)) return Outcome.Lost;
  let outcome = meetsDeadline(waste, draws, searchClass);
  // Every game of layouts is a game of outlines, and outlines are fewer.
  if (outcome === Outcome.Won && detail === Detail.Layouts && pileMoves)
    outcome = searchClass(layout, draws, waste, Detail.Outlines);
  if (outcome !== Outcome.Won) return outcome;
  const settled = settle(layout, detail);
  // A card in the hand is in nothing's way, so whatever could be played before it is held can be played after.
  if (unplayable === Unplayable.Hand && canHold(settled, draws)) return searchHold(settled, draws, waste, detail);
  return searchState(settled, draws, waste, detail, true);
}

/** `mayDraw` is false after a parting, if the draw was dealt with before it. */
function searchState(layout: v128, draws: i32, waste: Waste, detail: Detail, mayDraw: bool): Outcome {
  if (!maySearch()) return Outcome.Unknown;
  const finding = findingOf(layout, waste, detail);
  if (draws <= finding.lostUpTo) return Outcome.Lost;
  // The line that is reported needs its steps, so it goes through a known win again.
  if (draws >= finding.wonFrom && (detail === Detail.Outlines || isProbing())) return Outcome.Won;
  const outcome = searchSteps(layout, draws, waste, detail, mayDraw);
  if (outcome === Outcome.Lost) finding.lostUpTo = <i16>draws;
  if (outcome === Outcome.Won) finding.wonFrom = <i16>draws;
  return outcome;
}

function searchSteps(layout: v128, draws: i32, waste: Waste, detail: Detail, mayDraw: bool): Outcome {
  const playable = playableRanks(layout, draws, waste);
  let outcome = Outcome.Lost;
  for (let ranks = playable; ranks !== 0 && outcome === Outcome.Lost; ranks ^= 1 << (31 - clz(ranks)))
    outcome = searchPlacements(layout, draws, waste, detail, Action.Play, 31 - clz(ranks));
  // END: the last draw wins only if nothing is held.
  let places = mayDraw && (draws < LAST_DRAW || playable === 0);
  // Holding a card stands for placing it too, since it can be played at once from any layout of the class.
  if (outcome === Outcome.Lost && places && canHold(layout, draws)) {
    outcome = searchHold(layout, draws, waste, detail);
    places = false;
  }
  if (outcome === Outcome.Lost && places)
    outcome = searchPlacements(layout, draws, waste, detail, Action.Place, rankAt(draws));
  return outcome === Outcome.Lost && pileMoves
    ? searchPartings(layout, draws, waste, detail, playable, places)
    : outcome;
}

function playableRanks(layout: v128, draws: i32, waste: Waste): i32 {
  if (unplayable === Unplayable.Hand) return ranksInHand(layout, draws);
  return waste.rank === 0 ? 0 : 1 << (<i32>waste.rank);
}

function searchHold(layout: v128, draws: i32, waste: Waste, detail: Detail): Outcome {
  const rank = rankAt(draws);
  const outcome = searchClass(layout, draws + 1, waste.holding(rank), detail);
  if (outcome === Outcome.Won) noteStep(layout, draws, Action.Hold, rank);
  return outcome;
}

/**
 * With pile moves, one placement stands for them all, from each pairing. Without, one build stands for all builds, but
 * filling a space on purpose can be the way to win.
 */
export function searchPlacements(
  layout: v128,
  draws: i32,
  waste: Waste,
  detail: Detail,
  action: Action,
  rank: i32,
): Outcome {
  if (targetsOf(layout, rank) === 0) return Outcome.Lost;
  const nextDraws = draws + <i32>(action === Action.Place);
  const nextWaste = action === Action.Place ? waste : waste.below;
  const cuts = detail === Detail.Layouts && pileMoves ? cutsByCard(layout, rank) : 0;
  // The pairings share one outline, which may refute them all.
  let outcome = cuts === 0 ? Outcome.Won : searchClass(put(layout, rank), nextDraws, nextWaste, Detail.Outlines);
  if (outcome !== Outcome.Won) return outcome;
  const starts = cuts === 0 ? 0 : zonesOf(layout, detail);
  for (let paired = firstPairing(layout, starts, cuts); isLayout(paired); paired = nextPairing(paired, starts, cuts)) {
    outcome = searchClass(put(paired, rank), nextDraws, nextWaste, detail);
    if (outcome === Outcome.Won) noteStep(paired, draws, action, rank);
    if (outcome !== Outcome.Lost) return outcome;
  }
  if (pileMoves || countSpaces(layout) === 0 || hostsOf(layout, rank) === 0) return Outcome.Lost;
  outcome = searchClass(putOnSpace(layout, rank), nextDraws, nextWaste, detail);
  if (outcome === Outcome.Won) noteStep(layout, draws, action, rank, true);
  return outcome;
}

function searchPartings(layout: v128, draws: i32, waste: Waste, detail: Detail, playable: i32, places: bool): Outcome {
  const rank = rankAt(draws);
  // A parting may also fill the last space where `canHold` found no top card to do it.
  const ranks = places && hostsOf(layout, rank) === 0 ? ANY_PURPOSE : playable | ((<i32>places) << rank);
  for (
    let parted = firstParting(layout, ranks, detail);
    isLayout(parted);
    parted = nextParting(layout, parted, ranks, detail)
  ) {
    const outcome = searchState(afterTrades(parted, detail), draws, waste, detail, places);
    if (outcome !== Outcome.Lost) return outcome;
  }
  return Outcome.Lost;
}

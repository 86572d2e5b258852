// The exact search. A state is all the layouts that differ by trades within zones; a step is a join, a parting or a draw.
//
// Each single-card move is a trade, a join or a parting, so no win is missed. Each step is a series of single-card
// moves (see travel.ts), so each win is real.

import { Outcome } from "../budget";
import { DECK_SIZE } from "../cards";
import { laneOf, lanesEqualTo, positiveLanes, unit, unitIf } from "../lanes";
import { afterCarry, baseLanes, baseOf, place, spacesOf, topLanes } from "../layout/runs";
import { insideZones, zoneOf, zoneStarts } from "../layout/zones";
import { maySearch, noteDeadEnd } from "./effort";
import { isOnGuide } from "./guide";
import { join, joinablePile, layoutKey, pilesInZoneOf } from "./layout";
import { recall, remember } from "./memo";
import { partableRanks, searchJoinedOutline, searchOutline, topRanks } from "./outline-search";
import { dropPairings, pairingCount, popPairing, pushPairings } from "./pairings";
import { nextRank } from "./schedule";

/** After a win, the layout from which each card was drawn. */
const WINNING_LAYOUTS: usize = memory.data(DECK_SIZE * 16, 16);

/** A bit for each draw at which the memo holds a lost layout. Most deals never need a key. */
let drawsWithLosses: u64 = 0;

export function startLayoutSearch(): void {
  drawsWithLosses = 0;
}

export function winningLayout(draws: i32): v128 {
  return v128.load(WINNING_LAYOUTS + 16 * draws);
}

/** Searches a layout after making every join that it allows, for the reason given at `searchJoinedOutline`. */
export function searchJoinedLayout(draws: i32, startLayout: v128, startBases: v128, startEmpties: i32): Outcome {
  if (draws === DECK_SIZE) return Outcome.Won;
  let layout = startLayout;
  let bases = startBases;
  let empties = startEmpties;
  for (
    let lane = joinablePile(draws, layout, bases, empties);
    lane >= 0;
    lane = joinablePile(draws, layout, bases, ++empties)
  ) {
    bases = i8x16.sub(bases, unit(baseOf(laneOf(layout, lane))));
    layout = join(layout, lane);
  }
  const outcome = isOnGuide(draws, bases) ? Outcome.Won : searchOutline(draws, bases, empties, true);
  return outcome === Outcome.Won ? searchLayout(draws, layout, bases, empties, true) : outcome;
}

function searchLayout(draws: i32, layout: v128, bases: v128, empties: i32, triesDraw: bool): Outcome {
  const tops = topRanks(draws, bases);
  const starts = zoneStarts(tops, empties);
  const drawBit = (<u64>1) << (<u64>draws);
  if ((drawsWithLosses & drawBit) !== 0 && recall(layoutKey(draws, layout, starts)) === Outcome.Lost)
    return Outcome.Lost;
  if (!maySearch()) return Outcome.Unknown;
  let outcome = triesDraw ? searchDraw(draws, layout, bases, empties) : Outcome.Lost;
  if (outcome === Outcome.Lost) outcome = searchPartings(draws, layout, bases, empties);
  if (outcome === Outcome.Lost) {
    noteDeadEnd();
    drawsWithLosses |= drawBit;
    remember(layoutKey(draws, layout, starts), outcome);
  }
  return outcome;
}

function searchDraw(draws: i32, layout: v128, bases: v128, empties: i32): Outcome {
  const rank = nextRank(draws);
  const tops = topRanks(draws, bases);
  const opensPile = (~tops >> (rank + 1)) & 1;
  if (opensPile > empties) return Outcome.Lost;
  const nextBases = i8x16.add(bases, unitIf(opensPile, rank));
  const cuts = cutsByDraw(draws, bases, empties);
  if (cuts === 0) return drawFrom(draws, layout, nextBases, empties - opensPile);
  let outcome = searchJoinedOutline(draws + 1, nextBases, empties - opensPile);
  if (outcome !== Outcome.Won) return outcome;
  const floor = pairingCount;
  pushPairings(draws, layout, zoneStarts(tops, empties), cuts);
  outcome = Outcome.Lost;
  while (outcome === Outcome.Lost && pairingCount > floor)
    outcome = drawFrom(draws, popPairing(floor), nextBases, empties - opensPile);
  dropPairings(floor);
  return outcome;
}

function drawFrom(draws: i32, layout: v128, nextBases: v128, nextEmpties: i32): Outcome {
  v128.store(WINNING_LAYOUTS + 16 * draws, layout);
  return searchJoinedLayout(draws + 1, place(layout, nextRank(draws)), nextBases, nextEmpties);
}

/** The tops at which the next draw divides a zone; none if the card does not fit. */
function cutsByDraw(draws: i32, bases: v128, empties: i32): i32 {
  const rank = nextRank(draws);
  const tops = topRanks(draws, bases);
  const builds = ((tops >> (rank + 1)) & 1) === 1;
  if (!builds && empties === 0) return 0;
  const starts = builds ? zoneStarts(topRanks(draws + 1, bases), empties) : zoneStarts(tops | (1 << rank), empties - 1);
  return starts & insideZones(tops, empties);
}

function searchPartings(draws: i32, layout: v128, bases: v128, empties: i32): Outcome {
  const tops = topRanks(draws, bases);
  for (let ranks = partableRanks(draws, tops, bases, empties); ranks !== 0; ranks &= ranks - 1) {
    const outcome = searchParting(draws, layout, bases, empties, ctz(ranks));
    if (outcome !== Outcome.Lost) return outcome;
  }
  return Outcome.Lost;
}

function searchParting(draws: i32, layout: v128, bases: v128, empties: i32, rank: i32): Outcome {
  const partedBases = i8x16.add(bases, unit(rank));
  const partedStarts = zoneStarts(topRanks(draws, partedBases), empties - 1);
  // Unless the draw divides the parting's zone below it, it can be joined again afterwards, and so gains nothing.
  const below = (4 << rank) - (2 << zoneOf(partedStarts, rank));
  const mayOutlast = (cutsByDraw(draws, partedBases, empties - 1) & below) !== 0;
  if (!mayOutlast && empties === 1) return Outcome.Lost;
  const starts = zoneStarts(topRanks(draws, bases), empties);
  const crossing = pilesInZoneOf(layout, starts, rank) & pilesAcross(layout, rank);
  if (crossing === 0) return Outcome.Lost;
  let outcome = searchOutline(draws, partedBases, empties - 1, true);
  if (outcome !== Outcome.Won) return outcome;

  const floor = pairingCount;
  pushPairings(draws, afterCarry(layout, ctz(crossing), rank, ctz(spacesOf(layout))), starts, partedStarts);
  outcome = Outcome.Lost;
  while (outcome === Outcome.Lost && pairingCount > floor) {
    const parted = popPairing(floor);
    // A parting is a join run backward, so the new pile has to be in the zone of the top that it left.
    const isReached = (lanesEqualTo(baseLanes(parted), rank) & pilesInZoneOf(parted, partedStarts, rank)) !== 0;
    if (isReached) outcome = searchLayout(draws, parted, partedBases, empties - 1, mayOutlast);
  }
  dropPairings(floor);
  return outcome;
}

/** A bit for each pile in which a card of this rank lies on another. */
function pilesAcross(layout: v128, rank: i32): i32 {
  const limit = i8x16.splat(<i8>rank);
  return positiveLanes(i8x16.sub(baseLanes(layout), limit)) & ~positiveLanes(i8x16.sub(topLanes(layout), limit));
}

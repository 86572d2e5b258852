// Searches outlines. An outline counts the piles with each base rank, and forgets which base lies under which top.
//
// Every game of layouts is a game of outlines, so an outline that is lost proves all its layouts lost. Outlines are
// few and cheap, and they refute nearly every lost deal that the bound lets through.

import { Outcome, spendState } from "../budget";
import { DECK_SIZE } from "../cards";
import { positiveLanes, unit, unitIf } from "../lanes";
import { reachable } from "../layout/zones";
import { maySearch, noteDeadEnd } from "./effort";
import { isOnGuide, noteOutline, proveGuideFrom } from "./guide";
import { recall, remember } from "./memo";
import { countsAfter, nextRank, topsOf } from "./schedule";

export function topRanks(draws: i32, bases: v128): i32 {
  return positiveLanes(topsOf(draws, bases));
}

/** The ranks of the bases that can join another pile: they can be uncovered, and the next rank is on top somewhere. */
export function joinableRanks(tops: i32, bases: v128, empties: i32): i32 {
  return positiveLanes(bases) & (tops >> 1) & reachable(tops, empties);
}

/** The ranks at which a pile can be parted onto an empty one: the joins, run backward. */
export function partableRanks(draws: i32, tops: i32, bases: v128, empties: i32): i32 {
  return empties === 0 ? 0 : positiveLanes(i8x16.sub(countsAfter(draws), bases)) & reachable(tops, empties - 1);
}

/** Makes every join and no parting, which needs no memo and is enough for most wins. A win becomes the guide. */
export function winsPlainly(startDraws: i32, startBases: v128, startEmpties: i32): bool {
  let draws = startDraws;
  let bases = startBases;
  let empties = startEmpties;
  while (draws < DECK_SIZE) {
    const tops = topRanks(draws, bases);
    const ranks = joinableRanks(tops, bases, empties);
    if (ranks !== 0) {
      bases = i8x16.sub(bases, unit(ctz(ranks)));
      empties++;
      continue;
    }
    noteOutline(draws, bases);
    const rank = nextRank(draws);
    const opensPile = (~tops >> (rank + 1)) & 1;
    empties -= opensPile;
    if (empties < 0 || !spendState()) return false;
    bases = i8x16.add(bases, unitIf(opensPile, rank));
    draws++;
  }
  noteOutline(draws, bases);
  proveGuideFrom(startDraws);
  return true;
}

/**
 * Searches an outline after making every join that it allows. Nothing is lost by that, since a join can be undone.
 * A join doubles the runs that can move and so never blocks another: any order ends in the same outline, and partings
 * alone lead from there to all the others within reach.
 */
export function searchJoinedOutline(draws: i32, startBases: v128, startEmpties: i32): Outcome {
  let bases = startBases;
  let empties = startEmpties;
  let ranks = joinableRanks(topRanks(draws, bases), bases, empties);
  while (ranks !== 0) {
    bases = i8x16.sub(bases, unit(ctz(ranks)));
    ranks = joinableRanks(topRanks(draws, bases), bases, ++empties);
  }
  const outcome = searchOutline(draws, bases, empties, true);
  if (outcome === Outcome.Won) {
    noteOutline(draws, bases);
    proveGuideFrom(draws);
  }
  return outcome;
}

/** Whether a draw, after any partings, leads to a win. `triesDraw` is false where drawing at once is known to lose. */
export function searchOutline(draws: i32, bases: v128, empties: i32, triesDraw: bool): Outcome {
  if (draws === DECK_SIZE || isOnGuide(draws, bases)) return Outcome.Won;
  const key = i8x16.replace_lane(bases, 15, <i8>draws);
  let outcome = recall(key);
  if (outcome !== Outcome.Unknown || !maySearch()) return outcome;
  const tops = topRanks(draws, bases);
  outcome = triesDraw ? searchDraw(draws, tops, bases, empties) : Outcome.Lost;
  if (outcome === Outcome.Lost) outcome = searchPartings(draws, tops, bases, empties);
  if (outcome === Outcome.Lost) noteDeadEnd();
  if (outcome !== Outcome.Unknown) remember(key, outcome);
  return outcome;
}

/** One placement stands for them all, since a pile move leads from it to each of the others. */
function searchDraw(draws: i32, tops: i32, bases: v128, empties: i32): Outcome {
  const rank = nextRank(draws);
  const opensPile = (~tops >> (rank + 1)) & 1;
  if (opensPile > empties) return Outcome.Lost;
  return searchJoinedOutline(draws + 1, i8x16.add(bases, unitIf(opensPile, rank)), empties - opensPile);
}

/** A parting that is left standing costs an empty pile, but may keep a run short enough to move later. */
function searchPartings(draws: i32, tops: i32, bases: v128, empties: i32): Outcome {
  for (let ranks = partableRanks(draws, tops, bases, empties); ranks !== 0; ranks &= ranks - 1) {
    const parted = i8x16.add(bases, unit(ctz(ranks)));
    const outlasts = outlastsDraw(draws, parted, empties - 1, ctz(ranks));
    if (!outlasts && empties === 1) continue;
    const outcome = searchOutline(draws, parted, empties - 1, outlasts);
    if (outcome !== Outcome.Lost) return outcome;
  }
  return Outcome.Lost;
}

/** A parting that could be joined again after the draw leads where the draw without it does, and that has lost. */
function outlastsDraw(draws: i32, bases: v128, empties: i32, partedRank: i32): bool {
  const rank = nextRank(draws);
  const tops = topRanks(draws, bases);
  const builds = ((tops >> (rank + 1)) & 1) === 1;
  if (!builds && empties === 0) return false;
  const reach = builds ? reachable(topRanks(draws + 1, bases), empties) : reachable(tops | (1 << rank), empties - 1);
  return ((reach >> partedRank) & 1) === 0;
}

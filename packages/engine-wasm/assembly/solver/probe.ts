// Every win passes through some state at each draw. At a tight draw, with few piles to spare, there are few such
// states: if all of them are lost, so is the deal, whatever came before.

import { Outcome } from "../budget";
import { KING } from "../cards";
import { laneOf, positiveLanes, unit, withLane } from "../lanes";
import { makeRun } from "../layout/runs";
import { zoneStarts } from "../layout/zones";
import { pileCount } from "../rule-set";
import { searchJoinedLayout } from "./layout-search";
import { searchJoinedOutline, topRanks } from "./outline-search";
import { dropPairings, pairingCount, popPairing, pushPairings } from "./pairings";
import { countsAfter, fewestBasesAfterDraw, spareAt, topsOf } from "./schedule";

/** How closely a search looks. */
export enum Detail {
  Outlines,
  Layouts,
}

/** Lost if every state just after the draw that follows `draws` draws is lost; Won if one of them is not. */
export function probe(draws: i32, detail: Detail): Outcome {
  return probeFrom(draws + 1, fewestBasesAfterDraw(draws), spareAt(draws), 1, detail);
}

/** Tries an outline, and then those with more bases from `lowestRank` up. */
function probeFrom(draws: i32, bases: v128, empties: i32, lowestRank: i32, detail: Detail): Outcome {
  let outcome = searchJoinedOutline(draws, bases, empties);
  if (outcome === Outcome.Won && detail === Detail.Layouts) outcome = probeLayouts(draws, bases, empties);
  for (let rank = lowestRank; outcome === Outcome.Lost && empties > 0 && rank < KING; rank++) {
    if (laneOf(bases, rank) < laneOf(countsAfter(draws), rank)) {
      outcome = probeFrom(draws, i8x16.add(bases, unit(rank)), empties - 1, rank, detail);
    }
  }
  return outcome;
}

function probeLayouts(draws: i32, bases: v128, empties: i32): Outcome {
  const floor = pairingCount;
  // Any base may lie under any top, as if all were in one zone that starts at the aces.
  pushPairings(
    draws,
    someLayout(draws, bases, pileCount - empties),
    1 << 1,
    zoneStarts(topRanks(draws, bases), empties),
  );
  let outcome = Outcome.Lost;
  while (outcome === Outcome.Lost && pairingCount > floor)
    outcome = searchJoinedLayout(draws, popPairing(floor), bases, empties);
  dropPairings(floor);
  return outcome;
}

/** Pairs the tops and the bases of an outline in order of rank. */
function someLayout(draws: i32, outline: v128, piles: i32): v128 {
  let layout = i8x16.splat(0);
  let bases = outline;
  let tops = topsOf(draws, outline);
  for (let lane = 0; lane < piles; lane++) {
    const top = ctz(positiveLanes(tops));
    const base = ctz(positiveLanes(bases));
    layout = withLane(layout, lane, makeRun(top, base));
    tops = i8x16.sub(tops, unit(top));
    bases = i8x16.sub(bases, unit(base));
  }
  return layout;
}

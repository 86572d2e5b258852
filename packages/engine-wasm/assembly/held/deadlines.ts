// When a card leaves the waste, the tableau holds every drawn card but those under it, whatever was played before.
// So a probe can search from all the layouts of those cards. If they are all lost, the card has to leave at an earlier
// draw, and so has every card above it. This cuts off a waste that can never be cleared before anything is piled on it.

import { Outcome } from "../budget";
import { KING } from "../cards";
import { laneOf } from "../lanes";
import { spacesOf } from "../layout/runs";
import { pileMoves } from "../rule-set";
import { Detail, ONE_ZONE, zonesOf } from "./classes";
import { part, pilesAcross, put } from "./layout";
import { firstPairing, isLayout, nextPairing } from "./pairings";
import { drawnCounts, hasRoomFor } from "./stock";
import { Waste } from "./waste";

type Search = (layout: v128, draws: i32, waste: Waste, detail: Detail) => Outcome;

let openProbes: i32 = 0;

/** A search that ran out of memory may have left probes open. */
export function closeProbes(): void {
  openProbes = 0;
}

export function isProbing(): bool {
  return openProbes > 0;
}

/** Lost if no win clears this waste after so many draws; Won if one might. */
export function meetsDeadline(waste: Waste, draws: i32, search: Search): Outcome {
  if (waste.isDeadlineFinal) return draws <= waste.deadline ? Outcome.Won : Outcome.Lost;
  let outcome = meetsDeadline(waste.below, draws, search);
  if (outcome !== Outcome.Won) return outcome;
  for (waste.deadline = min(waste.deadline, waste.below.deadline); waste.deadline >= draws; waste.deadline--) {
    openProbes++;
    outcome = probe(waste, waste.deadline, search);
    openProbes--;
    waste.isDeadlineFinal = outcome === Outcome.Won;
    if (outcome !== Outcome.Lost) return outcome;
  }
  return Outcome.Lost;
}

/** Lost if every state is, in which the top card of this waste has just been played after so many draws. */
function probe(waste: Waste, draws: i32, search: Search): Outcome {
  const tableau = i8x16.sub(drawnCounts(draws), waste.counts);
  if (!hasRoomFor(tableau, waste.rank)) return Outcome.Lost;
  // Without pile moves a waste begins only when all piles are in use, so the layouts are too many to be worth it.
  if (!pileMoves) return Outcome.Won;
  let fewestPiles = i8x16.splat(0);
  for (let rank = KING; rank > 0; rank--)
    for (let count = laneOf(tableau, rank); count > 0; count--) fewestPiles = put(fewestPiles, rank);
  return probeOutlines(put(fewestPiles, waste.rank), 1, draws, waste.below, search);
}

/** Tries an outline, and then those with more bases from `lowestHead` up. */
function probeOutlines(outline: v128, lowestHead: i32, draws: i32, waste: Waste, search: Search): Outcome {
  let outcome = search(outline, draws, waste, Detail.Outlines);
  if (outcome === Outcome.Won) outcome = probeLayouts(outline, draws, waste, search);
  for (let head = lowestHead; head < KING && outcome === Outcome.Lost && spacesOf(outline) !== 0; head++) {
    const piles = pilesAcross(outline, head);
    if (piles !== 0) outcome = probeOutlines(part(outline, ctz(piles), head), head, draws, waste, search);
  }
  return outcome;
}

function probeLayouts(outline: v128, draws: i32, waste: Waste, search: Search): Outcome {
  const cuts = zonesOf(outline, Detail.Layouts);
  for (
    let layout = firstPairing(outline, ONE_ZONE, cuts);
    isLayout(layout);
    layout = nextPairing(layout, ONE_ZONE, cuts)
  ) {
    const outcome = search(layout, draws, waste, Detail.Layouts);
    if (outcome !== Outcome.Lost) return outcome;
  }
  return Outcome.Lost;
}

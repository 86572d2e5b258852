// Every win passes through some state at each draw. At a tight draw, with few piles to spare, there are few such
// states: if all of them are lost, so is the deal, whatever came before.

import { Outcome } from "../budget";
import { CROSSINGS_BYTES, Crossings } from "./crossings";
import { tryCuts } from "./cuts";
import { ranksOffKings } from "./kings";
import { searchLayout } from "./layout-search";
import { crossingsAt } from "./line";
import { emptiesOf, restingCards, startsOfOutline } from "./outline";
import { searchOutline } from "./outline-search";
import { fewestBasesAfterDraw } from "./schedule";
import { lowestRank } from "./tally";

const PROBED: Crossings = changetype<Crossings>(memory.data(CROSSINGS_BYTES, 16));

/** How closely a search looks. */
export enum Detail {
  Outlines,
  Layouts,
}

/** Lost if every state just after the draw that follows `draws` draws is lost; Won if one of them is not. */
export function probe(draws: i32, detail: Detail): Outcome {
  return probeFrom(draws + 1, fewestBasesAfterDraw(draws), 1, detail);
}

/** Tries an outline, and then those with more bases from the `lowest` rank up. Cards are best on the kings here too. */
function probeFrom(draws: i32, outline: u64, lowest: u64, detail: Detail): Outcome {
  let outcome = searchOutline(draws, outline);
  if (outcome === Outcome.Won && detail === Detail.Layouts) outcome = probeLayouts(draws, outline);
  let ranks = emptiesOf(outline) === 0 ? 0 : ranksOffKings(restingCards(draws, outline)) & -lowest;
  for (; outcome === Outcome.Lost && ranks !== 0; ranks &= ranks - 1)
    outcome = probeFrom(draws, outline + lowestRank(ranks), lowestRank(ranks), detail);
  return outcome;
}

function probeLayouts(draws: i32, outline: u64): Outcome {
  const starts = startsOfOutline(draws, outline);
  const lowest = lowestRank(starts);
  // Any base may lie under any top, as if all were in one zone.
  crossingsAt(draws).set(lowest, 0);
  return tryCuts(draws, outline, lowest, starts - lowest, searchProbed, 0);
}

/** The search's joins and cuts would spoil the crossings from which the next choice is made. */
function searchProbed(draws: i32, outline: u64, _ranks: u64): Outcome {
  PROBED.copy(crossingsAt(draws));
  const outcome = searchLayout(draws, outline);
  crossingsAt(draws).copy(PROBED);
  return outcome;
}

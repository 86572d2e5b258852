// The exact search. A state is all the layouts that differ by trades within zones; a step is a join, a parting or a draw.
//
// Each single-card move is a trade, a join or a parting, so no win is missed. Each step is a series of single-card
// moves (see travel.ts), so each win is real.

import { Outcome, spendState, spendStates } from "../budget";
import { DECK_SIZE } from "../cards";
import { CROSSINGS_BYTES, Crossings } from "./crossings";
import { cutLikeliest, tryCuts } from "./cuts";
import { ranksOffKings } from "./kings";
import { crossingsAt, extendLine, extendLineToOneZone, outlineAt } from "./line";
import {
  allLostUpTo,
  isLayoutLost,
  isOutlineLost,
  mayBeKnownLost,
  probesPassFrom,
  rememberAllLost,
  rememberLayout,
  rememberPassedProbe,
} from "./memo";
import {
  baseOpenedBy,
  cutsBetween,
  cutsBy,
  emptiesOf,
  inReach,
  joinableRanks,
  restingCards,
  startAbove,
  startAt,
  startsOf,
  startsOfOutline,
  topsOf,
  topsWith,
} from "./outline";
import { searchOutline } from "./outline-search";
import { fewestBases, fewestBasesAfterDraw, goal, isNarrow, nextCard } from "./schedule";
import { highestRank, isOneRank, lowestRank } from "./tally";

/** Crossings for each draw, since one probe may run inside another. */
const PROBED: usize = memory.data((DECK_SIZE + 1) * CROSSINGS_BYTES, 16);

/** A bit for each draw at which `playOn` has passed over other choices. */
let drawsWithChoices: u64 = 0;

/**
 * Decides the layout whose crossings are on the line. It plays on as far as it can, and then goes back for its choices.
 * If it `doubtsOutlines`, it skips each state whose outline is lost.
 */
export function searchLayout(firstDraw: i32, start: u64, doubtsOutlines: bool): Outcome {
  drawsWithChoices = 0;
  let draws = playOn(firstDraw, start);
  const choices = drawsWithChoices;
  if (!spendStates(draws - firstDraw)) return Outcome.Unknown;
  if (draws === goal) return Outcome.Won;
  // Once an outline passes, so do those that led to it.
  for (let passes = !doubtsOutlines; --draws >= firstDraw && draws > allLostUpTo; ) {
    const outline = outlineAt(draws);
    // Where the line has come through a narrow draw, there may be no need to go back any further.
    let outcome = isNarrow(draws) && draws < probesPassFrom ? probe(draws) : Outcome.Won;
    if (outcome !== Outcome.Won) return outcome;
    const cuts = (choices >> draws) & 1 ? cutsBy(nextCard(draws), topsOf(draws, outline), emptiesOf(outline)) : 0;
    if (cuts === 0 && emptiesOf(outline) === 0) continue;
    if (!passes) outcome = searchOutline(draws, outline);
    passes = outcome === Outcome.Won;
    if (passes) outcome = searchChoices(draws, outline, cuts);
    if (outcome !== Outcome.Lost) return outcome;
  }
  return Outcome.Lost;
}

/**
 * Decides all the layouts just after the next draw, whether or not play can reach them; Won if one of them is. Every
 * win passes through one, so if all are lost then so is the deal, whatever came before.
 */
export function probe(draws: i32): Outcome {
  const outcome = probeOutlines(draws + 1, fewestBasesAfterDraw(draws), 1);
  if (outcome === Outcome.Lost) rememberAllLost(draws);
  if (outcome === Outcome.Won) rememberPassedProbe(draws);
  return outcome;
}

/** Tries an outline, and then those with more bases from the `lowest` rank up. Cards are best on the kings here too. */
function probeOutlines(draws: i32, outline: u64, lowest: u64): Outcome {
  let outcome = searchOutline(draws, outline);
  if (outcome === Outcome.Won) {
    const starts = startsOfOutline(draws, outline);
    // Any base may lie under any top, as if all were in one zone.
    crossingsAt(draws).set(lowestRank(starts), 0);
    outcome = tryCuts(draws, outline, lowestRank(starts), starts & (starts - 1), searchProbed, 0);
  }
  let ranks = emptiesOf(outline) === 0 ? 0 : ranksOffKings(restingCards(draws, outline)) & -lowest;
  for (; outcome === Outcome.Lost && ranks !== 0; ranks &= ranks - 1)
    outcome = probeOutlines(draws, outline + lowestRank(ranks), lowestRank(ranks));
  return outcome;
}

/** The search's joins and cuts would spoil the crossings from which the next choice is made. */
function searchProbed(draws: i32, outline: u64, _ranks: u64): Outcome {
  const saved = changetype<Crossings>(PROBED + CROSSINGS_BYTES * draws);
  saved.copy(crossingsAt(draws));
  const outcome = searchLayout(draws, outline, false);
  crossingsAt(draws).copy(saved);
  return outcome;
}

/**
 * Makes every join, for the reason given in outline-search.ts, no parting, and the likeliest choice at each cut. That
 * is enough for most wins. Returns the draws after which it has won, or is in a state that is lost.
 */
function playOn(firstDraw: i32, start: u64): i32 {
  let outline = start;
  let empties = emptiesOf(outline);
  let tops = topsOf(firstDraw, outline);
  let starts = startsOf(tops, empties);
  for (let draws = firstDraw; draws < goal; draws++) {
    if (isOneRank(starts)) {
      // Within one zone every join can be made. Most draws come this way, with no branch to guess wrong.
      outline = fewestBases(draws);
      tops = topsOf(draws, outline);
      empties = emptiesOf(outline);
    } else
      for (let joins = joinableRanks(outline, tops, empties); joins !== 0; ) {
        const base = lowestRank(joins);
        joins -= base;
        if (!crossingsAt(draws).isInOwnZone(outline, starts, base)) continue;
        outline -= base;
        tops -= base << 4;
        starts = startsOf(tops, ++empties);
        joins = joinableRanks(outline, tops, empties);
      }
    const card = nextCard(draws);
    const opened = baseOpenedBy(card, tops);
    empties -= <i32>(opened !== 0);
    if (empties < 0) return draws;
    if (mayBeKnownLost(draws) && (isOutlineLost(draws, outline) || isLayoutLost(draws, outline, starts))) return draws;
    const nextTops = topsWith(card, tops);
    const nextStarts = startsOf(nextTops, empties);
    if (isOneRank(nextStarts)) extendLineToOneZone(draws, outline, nextStarts);
    else {
      const cuts = cutsBetween(tops, starts, nextStarts);
      if (cuts !== 0) drawsWithChoices |= (<u64>cutLikeliest(draws, outline, starts, cuts)) << draws;
      inline.always(extendLine(draws, outline, starts | cuts, card & nextStarts));
    }
    outline += opened;
    tops = nextTops;
    starts = nextStarts;
  }
  return goal;
}

/** Draws after each choice at the `cuts`, and then tries the partings. With no cuts, the draw is known to lose. */
function searchChoices(draws: i32, outline: u64, cuts: u64): Outcome {
  const starts = startsOfOutline(draws, outline);
  let outcome = cuts === 0 ? Outcome.Lost : tryCuts(draws, outline, starts, cuts, searchDraw, starts | cuts);
  if (outcome === Outcome.Lost) outcome = searchPartings(draws, outline, starts);
  if (outcome === Outcome.Lost) {
    rememberLayout(draws, outline, starts);
  }
  return outcome;
}

function searchDraw(draws: i32, outline: u64, parts: u64): Outcome {
  const card = nextCard(draws);
  const next = outline + baseOpenedBy(card, topsOf(draws, outline));
  extendLine(draws, outline, parts, card & startsOfOutline(draws + 1, next));
  return searchLayout(draws + 1, next, false);
}

function searchPartings(draws: i32, outline: u64, starts: u64): Outcome {
  const empties = emptiesOf(outline);
  if (empties === 0) return Outcome.Lost;
  // The highest first, which leaves the shortest pile.
  for (let ranks = partableRanks(draws, outline, starts, empties); ranks !== 0; ranks -= highestRank(ranks)) {
    const base = highestRank(ranks);
    const parted = outline + base;
    if ((empties === 1 && lastingCuts(draws, parted, base) === 0) || isOutlineLost(draws, parted)) continue;
    const outcome = tryCuts(draws, parted, starts, startsOfOutline(draws, parted) & ~starts, searchParted, base);
    if (outcome !== Outcome.Lost) return outcome;
  }
  return Outcome.Lost;
}

/** The ranks at which a pile that is off the kings can be parted onto an empty one: the joins, run backward. */
function partableRanks(draws: i32, outline: u64, starts: u64, empties: i32): u64 {
  let ranks: u64 = 0;
  for (let left = starts; left !== 0; left &= left - 1) {
    const start = lowestRank(left);
    const end = startAbove(starts, start);
    const tops = topsOf(draws, outline) & (end - start);
    const resting = crossingsAt(draws).restingBetween(outline, tops, start, end);
    ranks |= ranksOffKings(resting) & inReach(tops, empties - 1);
  }
  return ranks;
}

function searchParted(draws: i32, outline: u64, base: u64): Outcome {
  const starts = startsOfOutline(draws, outline);
  // A parting is a join run backward, so the new pile has to be in the zone of the top that it left.
  const isReached = crossingsAt(draws).isInOwnZone(outline, starts, base);
  if (!isReached || isLayoutLost(draws, outline, starts)) return Outcome.Lost;
  return spendState() ? searchChoices(draws, outline, lastingCuts(draws, outline, base)) : Outcome.Unknown;
}

/**
 * The next card's cuts, if one is in the parting's zone and below the top that it left. Otherwise none: the parting
 * could be joined again after the draw, and so leads where the draw without it does, which has lost.
 */
function lastingCuts(draws: i32, outline: u64, base: u64): u64 {
  const cuts = cutsBy(nextCard(draws), topsOf(draws, outline), emptiesOf(outline));
  return (cuts & ((base << 5) - 2 * startAt(startsOfOutline(draws, outline), base))) === 0 ? 0 : cuts;
}

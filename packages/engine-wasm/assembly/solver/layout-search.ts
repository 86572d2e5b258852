// The exact search. A state is all the layouts that differ by trades within zones; a step is a join, a parting or a draw.
//
// Each single-card move is a trade, a join or a parting, so no win is missed. Each step is a series of single-card
// moves (see travel.ts), so each win is real.

import { Outcome, spendStates } from "../budget";
import { cutLikeliest, tryCuts } from "./cuts";
import { isTurnOver, maySearch, noteDeadEnd } from "./effort";
import { ranksOffKings } from "./kings";
import { crossingsAt, extendLine, extendLineToOneZone, outlineAt } from "./line";
import { isLayoutLost, isOutlineLost, rememberLayout } from "./memo";
import {
  baseOpenedBy,
  cutsBetween,
  cutsBy,
  emptiesOf,
  inReach,
  joinableRanks,
  startAbove,
  startAt,
  startsOf,
  startsOfOutline,
  topsOf,
  topsWith,
} from "./outline";
import { searchOutline } from "./outline-search";
import { goal, nextCard } from "./schedule";
import { highestRank, isOneRank, lowestRank, runningTotals } from "./tally";

/** Decides the layout whose crossings are on the line. It plays on as far as it can, and then goes back for its choices. */
export function searchLayout(firstDraw: i32, start: u64): Outcome {
  let draws = playOn(firstDraw, start);
  if (!spendStates(draws - firstDraw)) return Outcome.Unknown;
  if (draws === goal) return Outcome.Won;
  // Once an outline wins, so do those that led to it.
  let outlineWins = false;
  while (--draws >= firstDraw) {
    if (isTurnOver()) return Outcome.Unknown;
    const outline = outlineAt(draws);
    let outcome = outlineWins ? Outcome.Won : searchOutline(draws, outline);
    outlineWins = outcome === Outcome.Won;
    if (outlineWins)
      outcome = searchChoices(draws, outline, cutsBy(nextCard(draws), topsOf(draws, outline), emptiesOf(outline)));
    if (outcome !== Outcome.Lost) return outcome;
  }
  return Outcome.Lost;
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
  let joins = joinableRanks(outline, tops, empties);
  for (let draws = firstDraw; draws < goal; draws++) {
    while (joins !== 0) {
      const base = lowestRank(joins);
      joins -= base;
      if (!isOneRank(starts) && !crossingsAt(draws).isInOwnZone(outline, starts, base)) continue;
      outline -= base;
      tops -= base << 4;
      starts = startsOf(tops, ++empties);
      joins = joinableRanks(outline, tops, empties);
    }
    const card = nextCard(draws);
    const opened = baseOpenedBy(card, tops);
    empties -= <i32>(opened !== 0);
    if (empties < 0 || isOutlineLost(draws, outline) || isLayoutLost(draws, outline, starts)) return draws;
    const nextTops = topsWith(card, tops);
    const nextStarts = startsOf(nextTops, empties);
    joins = joinableRanks(outline + opened, nextTops, empties);
    if (isOneRank(nextStarts)) extendLineToOneZone(draws, outline, nextStarts);
    else {
      const cuts = cutsBetween(tops, starts, nextStarts);
      if (cuts !== 0) cutLikeliest(draws, outline, starts, cuts);
      extendLine(draws, outline, starts | cuts, card & nextStarts);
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
    noteDeadEnd();
    rememberLayout(draws, outline, starts);
  }
  return outcome;
}

function searchDraw(draws: i32, outline: u64, parts: u64): Outcome {
  const card = nextCard(draws);
  const next = outline + baseOpenedBy(card, topsOf(draws, outline));
  extendLine(draws, outline, parts, card & startsOfOutline(draws + 1, next));
  return searchLayout(draws + 1, next);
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
    const resting = runningTotals(tops - crossingsAt(draws).basesBetween(outline, start, end));
    ranks |= ranksOffKings(resting) & inReach(tops, empties - 1);
  }
  return ranks;
}

function searchParted(draws: i32, outline: u64, base: u64): Outcome {
  const starts = startsOfOutline(draws, outline);
  // A parting is a join run backward, so the new pile has to be in the zone of the top that it left.
  const isReached = crossingsAt(draws).isInOwnZone(outline, starts, base);
  if (!isReached || isLayoutLost(draws, outline, starts)) return Outcome.Lost;
  return maySearch() ? searchChoices(draws, outline, lastingCuts(draws, outline, base)) : Outcome.Unknown;
}

/**
 * The next card's cuts, if one is in the parting's zone and below the top that it left. Otherwise none: the parting
 * could be joined again after the draw, and so leads where the draw without it does, which has lost.
 */
function lastingCuts(draws: i32, outline: u64, base: u64): u64 {
  const cuts = cutsBy(nextCard(draws), topsOf(draws, outline), emptiesOf(outline));
  return (cuts & ((base << 5) - 2 * startAt(startsOfOutline(draws, outline), base))) === 0 ? 0 : cuts;
}

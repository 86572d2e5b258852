// Every game of layouts is a game of outlines, so an outline that is lost proves all its layouts lost. Outlines are
// few and cheap, and they refute nearly every lost deal that the bound lets through.

import { Outcome, spendState, spendStates } from "../budget";
import { DECK_SIZE } from "../cards";
import { ranksOffKings } from "./kings";
import { allLostUpTo, isOutlineLost, rememberAllLost, rememberOutline } from "./memo";
import { baseOpenedBy, emptiesOf, inReach, joinableRanks, restingCards, topsOf, topsWith } from "./outline";
import { fewestBasesAfterDraw, goal, nextCard, spareAt, tightDraws } from "./schedule";
import { lowestRank } from "./tally";

/** An outline with so many empty piles is seldom lost, so it passes. Only a search of layouts can give a win. */
const SAFE_EMPTIES: i32 = 3;

/** The joined outline at each draw of the game that is being tried. */
const JOINED: usize = memory.data(DECK_SIZE * 8, 16);
/** The draws after which that game stopped. */
let lastDraw: i32 = 0;

/** Only one outline can follow a tight draw. If that one is lost, so is the deal. */
export function searchTightDraws(firstDraw: i32): Outcome {
  let outcome = Outcome.Won;
  let tight = tightDraws() & ((<u64>-1) << (<u64>firstDraw));
  for (; outcome === Outcome.Won && tight !== 0; tight &= (<u64>-1) << (<u64>lastDraw))
    outcome = searchOutline(<i32>ctz(tight) + 1, fewestBasesAfterDraw(<i32>ctz(tight)));
  return outcome;
}

/** Plays on as far as it can, and then goes back for the partings. Won means only that the outline passes. */
export function searchOutline(firstDraw: i32, start: u64): Outcome {
  const passes = playsOut(firstDraw, start);
  if (!spendStates(lastDraw - firstDraw)) return Outcome.Unknown;
  if (passes) return Outcome.Won;
  for (let draws = lastDraw - 1; draws >= firstDraw && draws > allLostUpTo; draws--) {
    if (spareAt(draws) === 0) {
      // The one outline that can follow this draw has just lost.
      rememberAllLost(draws);
      break;
    }
    const outline = load<u64>(JOINED + 8 * draws);
    const outcome = emptiesOf(outline) === 0 ? Outcome.Lost : searchPartings(draws, outline);
    if (outcome !== Outcome.Lost) return outcome;
  }
  return Outcome.Lost;
}

/**
 * Makes every join and no parting. True if that passes, and false if it ends in a state that is lost.
 *
 * Nothing is lost by a join, since it can be undone. It doubles the runs that can move and so never blocks another: any
 * order ends in the same outline, and partings alone lead from there to all the others within reach.
 */
function playsOut(firstDraw: i32, start: u64): bool {
  let outline = start;
  let empties = emptiesOf(outline);
  let draws = firstDraw;
  while (draws < goal) {
    const tops = topsOf(draws, outline);
    const joins = joinableRanks(outline, tops, empties);
    if (joins !== 0) {
      outline -= joins;
      empties += <i32>popcnt(joins);
      continue;
    }
    const opened = baseOpenedBy(nextCard(draws), tops);
    empties -= <i32>(opened !== 0);
    if (<u32>empties >= <u32>SAFE_EMPTIES || isOutlineLost(draws, outline)) break;
    store<u64>(JOINED + 8 * draws++, outline);
    outline += opened;
  }
  lastDraw = draws;
  return draws === goal || empties >= SAFE_EMPTIES;
}

/**
 * Searches on from an outline that loses if it draws at once. A parting that is left standing costs an empty pile, but
 * may keep a run short enough to move later.
 */
function searchPartings(draws: i32, outline: u64): Outcome {
  const empties = emptiesOf(outline);
  for (let ranks = partableRanks(draws, outline, empties); ranks !== 0; ranks &= ranks - 1) {
    const parted = outline + lowestRank(ranks);
    const outlasts = outlastsDraw(draws, parted, empties - 1, lowestRank(ranks));
    if ((!outlasts && empties === 1) || isOutlineLost(draws, parted)) continue;
    if (!spendState()) return Outcome.Unknown;
    const next = parted + baseOpenedBy(nextCard(draws), topsOf(draws, parted));
    let outcome = outlasts ? searchOutline(draws + 1, next) : Outcome.Lost;
    if (outcome === Outcome.Lost) outcome = searchPartings(draws, parted);
    if (outcome !== Outcome.Lost) return outcome;
  }
  rememberOutline(draws, outline);
  return Outcome.Lost;
}

/**
 * The ranks at which a pile can be parted onto an empty one: the joins, run backward. Of all the layouts of an outline
 * the best have the most cards on the kings, so only the partings of those count.
 */
function partableRanks(draws: i32, outline: u64, empties: i32): u64 {
  if (empties === 0) return 0;
  return ranksOffKings(restingCards(draws, outline)) & inReach(topsOf(draws, outline), empties - 1);
}

/** A parting that could be joined again after the draw leads where the draw without it does, and that has lost. */
function outlastsDraw(draws: i32, parted: u64, empties: i32, rank: u64): bool {
  const tops = topsOf(draws, parted);
  const emptiesAfter = empties - <i32>(baseOpenedBy(nextCard(draws), tops) !== 0);
  return emptiesAfter >= 0 && (inReach(topsWith(nextCard(draws), tops), emptiesAfter) & rank) === 0;
}

// Every game of layouts is a game of outlines, so an outline that is lost proves all its layouts lost. Outlines are
// few and cheap, and they refute nearly every lost deal that the bound lets through.

import { Outcome, spendStates } from "../budget";
import { DECK_SIZE } from "../cards";
import { isTurnOver, maySearch, noteDeadEnd } from "./effort";
import { extendGuide, isOnGuide } from "./guide";
import { ranksOffKings } from "./kings";
import { isOutlineLost, rememberOutline } from "./memo";
import { baseOpenedBy, emptiesOf, inReach, joinableRanks, restingCards, topsOf, topsWith } from "./outline";
import { goal, nextCard } from "./schedule";
import { lowestRank } from "./tally";

/** The joined outline at each draw of the game that is being tried. */
const JOINED: usize = memory.data(DECK_SIZE * 8, 16);
/** The draws after which that game stopped. */
let lastDraw: i32 = 0;

/** Decides an outline. A win becomes the guide. */
export function searchOutline(draws: i32, outline: u64): Outcome {
  const outcome = searchFrom(draws, outline);
  if (outcome === Outcome.Won) extendGuide(JOINED, draws, lastDraw);
  return outcome;
}

/** Plays on as far as it can, and then goes back for the partings. */
function searchFrom(firstDraw: i32, start: u64): Outcome {
  const isWon = playsOut(firstDraw, start);
  if (!spendStates(lastDraw - firstDraw)) return Outcome.Unknown;
  if (isWon) return Outcome.Won;
  for (let draws = lastDraw - 1; draws >= firstDraw; draws--) {
    const outcome = isTurnOver() ? Outcome.Unknown : searchPartings(draws, load<u64>(JOINED + 8 * draws));
    if (outcome !== Outcome.Lost) return outcome;
  }
  return Outcome.Lost;
}

/**
 * Makes every join and no parting. True if that wins or meets the guide, and false if it ends in a state that is lost.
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
    if (empties < 0 || isOnGuide(draws, outline) || isOutlineLost(draws, outline)) break;
    store<u64>(JOINED + 8 * draws++, outline);
    outline += opened;
  }
  lastDraw = draws;
  return draws === goal || isOnGuide(draws, outline);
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
    if (!maySearch()) return Outcome.Unknown;
    const next = parted + baseOpenedBy(nextCard(draws), topsOf(draws, parted));
    let outcome = outlasts ? searchFrom(draws + 1, next) : Outcome.Lost;
    if (outcome === Outcome.Lost) outcome = searchPartings(draws, parted);
    if (outcome !== Outcome.Lost) return outcome;
  }
  noteDeadEnd();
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

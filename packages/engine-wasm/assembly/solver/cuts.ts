// When a zone is cut, it starts to matter which bases lie under the tops of each part. The upper part has more bases
// than tops, so some have to sink: to cross the cut. This makes the choices, in the crossings of the line.

import { Outcome } from "../budget";
import { kingsFirst } from "./kings";
import { crossingsAt } from "./line";
import { restingCards, startAbove, startAt, topsOf } from "./outline";
import { EVERY_RANK, highestRank, KINGS, lowestRank, ranksIn, ranksWithAtLeast, runningTotals, total } from "./tally";

/** Searches on from a choice. `ranks` passes from the caller to its sequel, since AssemblyScript has no closures. */
type Sequel = (draws: i32, outline: u64, ranks: u64) => Outcome;

/** Makes the first of the choices that `tryCuts` does. False if only kings sink, so that there is no other. */
export function cutLikeliest(draws: i32, outline: u64, starts: u64, cuts: u64): bool {
  const crossings = crossingsAt(draws);
  let sunk: u64 = 0;
  for (let left = cuts; left !== 0; left &= left - 1) {
    const cut = lowestRank(left);
    const start = startAt(starts | (cuts - left), cut);
    const resting = crossings.restingBetween(outline, topsOf(draws, outline), start, startAbove(starts, cut));
    const bases =
      nthBase(resting, cut, 1) + nthBase(resting, cut, 2) + nthBase(resting, cut, 3) + nthBase(resting, cut, 4);
    crossings.set(cut, (crossings.at(start) & -cut) + bases);
    sunk |= bases;
  }
  return (sunk & (KINGS - 1)) !== 0;
}

/** The nth pile across a cut goes on up until a rank has fewer than n resting cards. 0 if there is no such pile. */
function nthBase(resting: u64, cut: u64, nth: u64): u64 {
  return lowestRank(~ranksWithAtLeast(resting, nth) & EVERY_RANK & -(cut >> 4)) & -cut;
}

/** Makes each choice in turn, until its sequel is not lost. The highest bases sink first. */
export function tryCuts(draws: i32, outline: u64, starts: u64, cuts: u64, sequel: Sequel, ranks: u64): Outcome {
  if (cuts === 0) return sequel(draws, outline, ranks);
  const cut = lowestRank(cuts);
  // The piles of lower zones that reach the cut have no choice.
  crossingsAt(draws).set(cut, crossingsAt(draws).at(startAt(starts, cut)) & -cut);
  return trySinking(draws, outline, starts, cuts, sequel, ranks, EVERY_RANK);
}

/** Goes on with the lowest cut. No rank is `allowed` above the last that sank, so that no choice comes twice. */
function trySinking(
  draws: i32,
  outline: u64,
  starts: u64,
  cuts: u64,
  sequel: Sequel,
  ranks: u64,
  allowed: u64,
): Outcome {
  const crossings = crossingsAt(draws);
  const cut = lowestRank(cuts);
  if (isSettled(draws, outline, cut)) return tryCuts(draws, outline, starts | cut, cuts - cut, sequel, ranks);
  const bases = sinkable(draws, outline, starts, cut) & allowed;
  const sunk = crossings.at(cut);
  let outcome = Outcome.Lost;
  for (let left = bases; outcome === Outcome.Lost && left !== 0; left -= highestRank(left)) {
    const base = highestRank(left);
    crossings.set(cut, sunk + base);
    outcome = trySinking(draws, outline, starts, cuts, sequel, ranks, 2 * base - 1);
  }
  return outcome;
}

/** Whether enough bases have sunk: one for each card that lies on a card of the cut's rank. */
function isSettled(draws: i32, outline: u64, cut: u64): bool {
  return <u64>total(crossingsAt(draws).at(cut)) * (cut >> 4) === (restingCards(draws, outline) & (cut - (cut >> 4)));
}

/** The bases above a cut that can sink next, and still leave each top there a base that is no lower. */
function sinkable(draws: i32, outline: u64, starts: u64, cut: u64): u64 {
  const end = startAbove(starts, cut);
  const bases = crossingsAt(draws).basesBetween(outline, cut, end);
  const surplus = bases - (topsOf(draws, outline) & (end - cut));
  // At each rank, the surplus from there up. A base can go if there is one to spare at every rank up to its own.
  const spare = runningTotals(<u64>(total(bases) - total(bases - surplus)) - (surplus << 4));
  return kingsFirst(ranksIn(bases) & (lowestRank(~ranksIn(spare) & EVERY_RANK) - 1));
}

// When a zone is cut, it starts to matter which bases lie under the tops of each part. The upper part has more bases
// than tops, so some have to sink: to cross the cut. This makes the choices, in the crossings of the line.

import { Outcome } from "../budget";
import { Crossings } from "./crossings";
import { kingsFirst } from "./kings";
import { crossingsAt } from "./line";
import { restingCards, startAbove, startAt, topsOf } from "./outline";
import { longestLived } from "./schedule";
import { EVERY_RANK, lowestRank, ranksIn, runningTotals, total } from "./tally";

/** Searches on from a choice. `ranks` passes from the caller to its sequel, since AssemblyScript has no closures. */
type Sequel = (draws: i32, outline: u64, ranks: u64) => Outcome;

/** Makes the first of the choices that `tryCuts` does. True if there are others. */
export function cutLikeliest(draws: i32, outline: u64, starts: u64, cuts: u64): bool {
  const crossings = crossingsAt(draws);
  let others: u64 = 0;
  for (let left = cuts; left !== 0; left &= left - 1) {
    const cut = lowestRank(left);
    openCut(crossings, starts | (cuts - left), cut);
    while (!isSettled(draws, outline, cut)) {
      const sunk = crossings.at(cut);
      const bases = inline.always(sinkable(draws, outline, starts, cut));
      others |= bases & (bases - 1);
      crossings.set(cut, sunk + longestLived(draws, bases, sunk));
    }
  }
  return others !== 0;
}

/** Makes each choice in turn, until its sequel is not lost. The piles that will stand longest sink first. */
export function tryCuts(draws: i32, outline: u64, starts: u64, cuts: u64, sequel: Sequel, ranks: u64): Outcome {
  if (cuts === 0) return sequel(draws, outline, ranks);
  openCut(crossingsAt(draws), starts, lowestRank(cuts));
  return trySinking(draws, outline, starts, cuts, sequel, ranks, 0);
}

/** Goes on with the lowest cut. A rank is `barred` once it has been tried, so that no choice comes twice. */
function trySinking(
  draws: i32,
  outline: u64,
  starts: u64,
  cuts: u64,
  sequel: Sequel,
  ranks: u64,
  barred: u64,
): Outcome {
  const crossings = crossingsAt(draws);
  const cut = lowestRank(cuts);
  if (isSettled(draws, outline, cut)) return tryCuts(draws, outline, starts | cut, cuts - cut, sequel, ranks);
  const bases = sinkable(draws, outline, starts, cut);
  const sunk = crossings.at(cut);
  let outcome = Outcome.Lost;
  for (let tried = barred; outcome === Outcome.Lost && (bases & ~tried) !== 0; ) {
    const base = longestLived(draws, bases & ~tried, sunk);
    crossings.set(cut, sunk + base);
    outcome = trySinking(draws, outline, starts, cuts, sequel, ranks, tried);
    tried |= base;
  }
  return outcome;
}

/** The piles of lower zones that reach the cut have no choice. */
function openCut(crossings: Crossings, starts: u64, cut: u64): void {
  crossings.set(cut, crossings.at(startAt(starts, cut)) & -cut);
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

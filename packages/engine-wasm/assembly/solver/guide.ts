// The guide is the last winning game of outlines that was found. It tells the search for layouts which piles have to
// stand longest.

import { DECK_SIZE } from "../cards";
import { goal } from "./schedule";
import { highestRank, isOneRank, ranksIn } from "./tally";

const OUTLINES: usize = memory.data(DECK_SIZE * 8, 16);

/** The outlines from this draw on are known to win. */
let provenFrom: i32 = 0;

export function clearGuide(): void {
  provenFrom = goal;
}

/** Takes the outlines from one draw up to another, at which they win or meet the guide. */
export function extendGuide(outlines: usize, from: i32, to: i32): void {
  for (let at = 8 * from; at < 8 * to; at += 8) store<u64>(OUTLINES + at, load<u64>(outlines + at));
  provenFrom = min(provenFrom, from);
}

export function isOnGuide(draws: i32, outline: u64): bool {
  return draws >= provenFrom && outline === load<u64>(OUTLINES + 8 * draws);
}

/** The one of some ranks that stays a base the longest, leaving out the bases that are `settled`. */
export function longestLived(draws: i32, ranks: u64, settled: u64): u64 {
  let left = ranks;
  for (let later = draws + 1; later < goal && !isOneRank(left); later++) {
    const standing = left & ranksIn(load<u64>(OUTLINES + 8 * later) - settled);
    if (standing === 0) break;
    left = standing;
  }
  return highestRank(left);
}

// The exact search knows a layout by its outline and its crossings. The crossing at the start of a zone is the tally
// of the bases at or above that rank whose tops are in lower zones. That gives each zone its bases, and says nothing of
// how they lie within it. A join changes no crossing.

import { startAt } from "./outline";
import { lowestRank, rankNumber, runningTotals, withoutLowest } from "./tally";

export const CROSSINGS_BYTES: i32 = 128;

/** A tally for each rank, which means nothing unless a zone starts or is cut there. */
@unmanaged
export class Crossings {
  at(start: u64): u64 {
    return load<u64>(changetype<usize>(this) + 8 * rankNumber(start));
  }

  set(start: u64, bases: u64): void {
    store<u64>(changetype<usize>(this) + 8 * rankNumber(start), bases);
  }

  /** Ranks 2 to 13, since no pile crosses at any other. It is made at every draw, and a loop is slower. */
  copy(other: Crossings): void {
    const to = changetype<usize>(this);
    const from = changetype<usize>(other);
    v128.store(to, v128.load(from, 16), 16);
    v128.store(to, v128.load(from, 32), 32);
    v128.store(to, v128.load(from, 48), 48);
    v128.store(to, v128.load(from, 64), 64);
    v128.store(to, v128.load(from, 80), 80);
    v128.store(to, v128.load(from, 96), 96);
  }

  /** The bases of the zone from one start up to the next. */
  basesBetween(outline: u64, start: u64, end: u64): u64 {
    return (outline & (end - start)) + this.at(end) - this.at(start);
  }

  /** The tally of the cards of that zone that lie on another. */
  restingBetween(outline: u64, tops: u64, start: u64, end: u64): u64 {
    return runningTotals((tops & (end - start)) - this.basesBetween(outline, start, end));
  }

  /** Whether a base of this rank has its top in the zone at that rank, and not in a lower one. */
  isInOwnZone(outline: u64, starts: u64, base: u64): bool {
    return ((outline - this.at(startAt(starts, base))) & (15 * base)) !== 0;
  }

  /** Equal for two layouts of one outline exactly when each zone has the same bases. */
  key(starts: u64): u64 {
    let key: u64 = 0;
    let lower: u64 = 0;
    for (let left = starts & (starts - 1); left !== 0; left &= left - 1) {
      // Each pile is listed at the first start that it crosses, so there are 15 nibbles at most.
      for (let bases = this.at(left) - (lower & -lowestRank(left)); bases !== 0; bases = withoutLowest(bases))
        key = (key << 4) | rankNumber(bases);
      lower = this.at(left);
    }
    return key;
  }
}

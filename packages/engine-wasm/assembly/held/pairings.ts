// When zones divide into parts, it starts to matter which bases lie under the tops of each part. A pairing is one way
// to share them out. `starts` and `cuts` are the lowest tops of the zones and of the parts.
//
// Within a part only the set of bases counts, so they lie in falling order. The pairings are in dictionary order, which
// begins with the one that keeps the low bases' piles shortest.

import { KING } from "../cards";
import { baseOf, EMPTY, filledPiles, makeRun, topOf } from "../layout/runs";
import { pilesFrom } from "./layout";

const PILES: usize = memory.data(16, 16);

export function firstPairing(layout: v128, starts: i32, cuts: i32): v128 {
  if (cuts === 0) return layout;
  v128.store(PILES, layout);
  const zoneEnds = lastPiles(layout, starts);
  shareLowestFirst(0, zoneEnds, zoneEnds | lastPiles(layout, cuts), 0);
  return v128.load(PILES);
}

/** What ends a list of layouts. */
export function noLayout(): v128 {
  return i8x16.splat(-1);
}

export function isLayout(layout: v128): bool {
  return i8x16.extract_lane_u(layout, 15) === EMPTY;
}

export function nextPairing(layout: v128, starts: i32, cuts: i32): v128 {
  if (cuts === 0) return noLayout();
  v128.store(PILES, layout);
  const zoneEnds = lastPiles(layout, starts);
  const partEnds = zoneEnds | lastPiles(layout, cuts);
  let bases: u64 = 0;
  for (let pile = popcnt(filledPiles(layout)) - 1; pile >= 0; pile--) {
    const run = runAt(pile);
    bases = ((zoneEnds >> pile) & 1 ? 0 : bases) + nibble(baseOf(run));
    const highest = pile === 0 || (partEnds >> (pile - 1)) & 1 ? KING : baseOf(runAt(pile - 1));
    const higher = lowestFrom(bases, baseOf(run) + 1);
    if (higher > highest) continue;
    store<u8>(PILES + pile, makeRun(topOf(run), higher));
    shareLowestFirst(pile + 1, zoneEnds, partEnds, bases - nibble(higher));
    return v128.load(PILES);
  }
  return noLayout();
}

/** Gives each part, from this pile on, the lowest bases that it can take. `left` has those of a zone that is begun. */
function shareLowestFirst(from: i32, zoneEnds: i32, partEnds: i32, left: u64): void {
  let bases = left;
  for (let first = from; partEnds >> first !== 0; ) {
    if (bases === 0)
      for (let pile = first + ctz(zoneEnds >> first); pile >= first; pile--) bases += nibble(baseOf(runAt(pile)));
    const last = first + ctz(partEnds >> first);
    for (let pile = last; pile >= first; pile--) {
      const top = topOf(runAt(pile));
      const base = lowestFrom(bases, top);
      bases -= nibble(base);
      store<u8>(PILES + pile, makeRun(top, base));
    }
    first = last + 1;
  }
}

/** A bit for the last pile of each group, given the lowest top of each. */
function lastPiles(layout: v128, lowestTops: i32): i32 {
  let piles = 0;
  for (let tops = lowestTops; tops !== 0; tops &= tops - 1) piles |= (pilesFrom(layout, ctz(tops)) + 1) >> 1;
  return piles;
}

function runAt(pile: i32): i32 {
  return load<u8>(PILES + pile);
}

/** Bases are counted in four bits for each rank. */
function nibble(rank: i32): u64 {
  return (<u64>1) << (<u64>(4 * rank));
}

/** The lowest base of this rank or higher; 16 if there is none. */
function lowestFrom(bases: u64, rank: i32): i32 {
  return <i32>ctz(bases & -nibble(rank)) >> 2;
}

// A parting carries the upper cards of a pile, from its `head` down, to a space. It costs that space, but may keep a
// run short enough to move later.

import { KING } from "../cards";
import { lanesEqualTo, sumOfLanes } from "../lanes";
import { baseLanes, countSpaces } from "../layout/runs";
import { reachable, topRanksOf, zoneOf } from "../layout/zones";
import { cutsByCard, Detail, zonesOf } from "./classes";
import { part, pilesAcross, pilesFrom } from "./layout";
import { firstPairing, isLayout, nextPairing, noLayout } from "./pairings";

/** For `ranks`: no parting is left out. */
export const ANY_PURPOSE: i32 = -1;

/** Lists a layout for each zone state that one parting leads to, if that may matter to a card of one of these ranks. */
export function firstParting(layout: v128, ranks: i32, detail: Detail): v128 {
  const spaces = countSpaces(layout);
  return spaces === 0 ? noLayout() : partingFrom(layout, noLayout(), 0, ranks, detail);
}

export function nextParting(layout: v128, last: v128, ranks: i32, detail: Detail): v128 {
  const head = sumOfLanes(baseLanes(last)) - sumOfLanes(baseLanes(layout));
  const starts = zonesOf(layout, detail);
  return partingFrom(layout, nextPairing(last, starts, zonesOf(last, detail) & ~starts), head, ranks, detail);
}

/** Goes on with the pairings of one head, and then with the higher heads. */
function partingFrom(layout: v128, firstParted: v128, firstHead: i32, ranks: i32, detail: Detail): v128 {
  const starts = zonesOf(layout, detail);
  const spaces = countSpaces(layout);
  // A parting is a join run backward: its head is in reach, and the new pile in the zone of the top that it left.
  const heads = reachable(topRanksOf(layout), spaces - 1);
  let parted = firstParted;
  let head = firstHead;
  while (true) {
    while (isLayout(parted)) {
      const partedStarts = zonesOf(parted, detail);
      if (lanesEqualTo(baseLanes(parted), head) & pilesFrom(parted, zoneOf(partedStarts, head))) return parted;
      parted = nextPairing(parted, starts, partedStarts & ~starts);
    }
    head = ctz(heads & (-2 << head));
    if (head >= KING) return noLayout();
    const piles = pilesAcross(layout, head) & pilesFrom(layout, zoneOf(starts, head));
    if (piles === 0) continue;
    const unpaired = part(layout, ctz(piles), head);
    if (spaces > 1 || ranks === ANY_PURPOSE || mayOutlast(unpaired, head, ranks))
      parted = firstPairing(unpaired, starts, zonesOf(unpaired, detail) & ~starts);
  }
}

/**
 * Whether a parting that took the last space can matter to a card of one of these ranks. Unless the card builds and
 * divides the parting's zone below its head, the parting can be joined again, which leads where the card alone does.
 */
function mayOutlast(parted: v128, head: i32, ranks: i32): bool {
  const below = (4 << head) - (2 << zoneOf(zonesOf(parted, Detail.Layouts), head));
  for (let builds = ranks & (topRanksOf(parted) >> 1); builds !== 0; builds &= builds - 1)
    if (cutsByCard(parted, ctz(builds)) & below) return true;
  return false;
}

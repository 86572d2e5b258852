// A parting carries the upper cards of a pile, from its `head` down, to a space. It costs that space, but may keep a
// run short enough to move later.

import { KING } from "../cards";
import { lanesEqualTo } from "../lanes";
import { baseLanes, countSpaces } from "../layout/runs";
import { reachable, zoneOf } from "../layout/zones";
import { cutsByCard, Detail, topRanks, zonesOf } from "./classes";
import { pilesAcross, pilesFrom } from "./layout";

/** The ranks that are near enough to a top to head a parting: the joins, run backward. */
export function headsInReach(layout: v128): i32 {
  const spaces = countSpaces(layout);
  return spaces === 0 ? 0 : reachable(topRanks(layout), spaces - 1) & ((1 << KING) - 1);
}

/** The piles that trades can bring near enough to be parted at this head. */
export function partablePiles(layout: v128, starts: i32, head: i32): i32 {
  return pilesAcross(layout, head) & pilesFrom(layout, zoneOf(starts, head));
}

/** A parting is a join run backward, so the new pile has to be in the zone of the top that it left. */
export function isPartedAt(layout: v128, starts: i32, head: i32): bool {
  return (lanesEqualTo(baseLanes(layout), head) & pilesFrom(layout, zoneOf(starts, head))) !== 0;
}

/**
 * Whether a parting that took the last space can matter to a card of one of these ranks. Unless the card builds and
 * divides the parting's zone below its head, the parting can be joined again, which leads where the card alone does.
 */
export function mayOutlast(parted: v128, head: i32, ranks: i32): bool {
  const below = (4 << head) - (2 << zoneOf(zonesOf(parted, Detail.Layouts), head));
  for (let builds = ranks & (topRanks(parted) >> 1); builds !== 0; builds &= builds - 1)
    if (cutsByCard(parted, ctz(builds)) & below) return true;
  return false;
}

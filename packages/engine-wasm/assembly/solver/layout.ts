// What the search asks of a layout.

import { laneOf, lanesEqualTo, lastSetBit, sortDescending, unit } from "../lanes";
import { afterCarry, baseLanes, baseOf, filledPiles, pileFor, topLanes } from "../layout/runs";
import { zoneOf, zoneStarts } from "../layout/zones";
import { joinableRanks, topRanks } from "./outline-search";

/** Sets a layout's key apart from an outline's, in the lane that holds the draws. */
const LAYOUT_KEY: i32 = 64;

/** How many piles have each base rank. */
export function outlineOf(layout: v128): v128 {
  let bases = i8x16.splat(0);
  for (let piles = filledPiles(layout); piles !== 0; piles &= piles - 1)
    bases = i8x16.add(bases, unit(baseOf(laneOf(layout, ctz(piles)))));
  return bases;
}

/** Each pile's zone, named by the zone's lowest top. */
export function zoneLanes(layout: v128, starts: i32): v128 {
  return i8x16.swizzle(lastSetBit(starts), topLanes(layout));
}

/** A bit for each pile whose top is in the same zone as `rank`. */
export function pilesInZoneOf(layout: v128, starts: i32, rank: i32): i32 {
  return lanesEqualTo(zoneLanes(layout, starts), zoneOf(starts, rank));
}

/** Equal for two layouts exactly when each zone has the same bases, so that trades lead from one to the other. */
export function layoutKey(draws: i32, layout: v128, starts: i32): v128 {
  const zoned = v128.or(i8x16.shl(zoneLanes(layout, starts), 4), baseLanes(layout));
  return i8x16.replace_lane(sortDescending(zoned), 15, <i8>(LAYOUT_KEY + draws));
}

/** A pile that can move whole onto another, since a top one rank above its base is in its own zone; or -1. */
export function joinablePile(draws: i32, layout: v128, bases: v128, empties: i32): i32 {
  const tops = topRanks(draws, bases);
  for (let ranks = joinableRanks(tops, bases, empties); ranks !== 0; ranks &= ranks - 1) {
    const piles =
      lanesEqualTo(baseLanes(layout), ctz(ranks)) & pilesInZoneOf(layout, zoneStarts(tops, empties), ctz(ranks));
    if (piles !== 0) return ctz(piles);
  }
  return -1;
}

/** The pile that takes a joinable one. */
export function hostOf(layout: v128, lane: i32): i32 {
  return pileFor(layout, baseOf(laneOf(layout, lane)));
}

export function join(layout: v128, lane: i32): v128 {
  return afterCarry(layout, lane, baseOf(laneOf(layout, lane)), hostOf(layout, lane));
}

// A layout is a vector with a run in each lane.

import { laneOf, lanesEqualTo, lastSetBit, sortDescending, unit, withLane } from "../lanes";
import { baseLanes, makeRun, topLanes } from "../runs";
import { baseRank, pileCount, topRank } from "../table";
import { joinableRanks, topRanks } from "./outline-search";
import { zoneOf, zoneStarts } from "./zones";

/** Sets a layout's key apart from an outline's, in the lane that holds the draws. */
const LAYOUT_KEY: i32 = 64;

/** The table's layout, with each pile in the lane of its number. */
export function tableLayout(): v128 {
  let layout = i8x16.splat(0);
  for (let pile = 0; pile < pileCount; pile++) layout = withLane(layout, pile, makeRun(topRank(pile), baseRank(pile)));
  return layout;
}

export function emptiesOf(layout: v128): i32 {
  return pileCount - 16 + popcnt(lanesEqualTo(layout, 0));
}

/** How many piles have each base rank. */
export function outlineOf(layout: v128): v128 {
  let bases = i8x16.splat(0);
  for (let lane = 0; lane < pileCount; lane++) bases = i8x16.add(bases, unit(laneOf(layout, lane) & 15));
  return i8x16.replace_lane(bases, 0, 0);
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

/** Builds a card if it can, and otherwise starts a pile with it. */
export function place(layout: v128, rank: i32): v128 {
  const hosts = lanesEqualTo(topLanes(layout), rank + 1);
  if (hosts === 0) return withLane(layout, ctz(lanesEqualTo(layout, 0)), makeRun(rank, rank));
  return i8x16.sub(layout, i8x16.shl(unit(ctz(hosts)), 4));
}

/** Moves a pile's cards of this rank and lower to an empty pile. */
export function part(layout: v128, lane: i32, rank: i32): v128 {
  const pile = laneOf(layout, lane);
  const shortened = withLane(layout, lane, makeRun(rank + 1, pile & 15));
  return withLane(shortened, ctz(lanesEqualTo(layout, 0)), makeRun(pile >> 4, rank));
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
  return ctz(lanesEqualTo(topLanes(layout), (laneOf(layout, lane) & 15) + 1));
}

export function join(layout: v128, lane: i32): v128 {
  const host = hostOf(layout, lane);
  const joined = makeRun(laneOf(layout, lane) >> 4, laneOf(layout, host) & 15);
  return withLane(withLane(layout, lane, 0), host, joined);
}

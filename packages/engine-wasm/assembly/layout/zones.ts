// Which runs can move. A set of ranks is a bit mask, and `tops` is the set of ranks on top of some pile.
//
// With e empty piles, 2^e cards in a row can move. A longer run moves if other piles' tops take it in pieces no longer
// than that. So the tops fall into zones: chains in which each is at most 2^e ranks above the one before. Piles of one
// zone can trade their upper cards freely, and no card can be uncovered in a pile whose top is in a lower zone.

import { lastSetBit } from "../lanes";
import { baseLanes, countSpaces, filledPiles, topLanes } from "./runs";

export function topRanksOf(layout: v128): i32 {
  return ranksIn(topLanes(layout));
}

/** The set of ranks that some lane holds. */
export function ranksIn(lanes: v128): i32 {
  // Each lane's bit is looked up as a low byte and a high byte, and then all are folded together.
  const low = i8x16.swizzle(i8x16(0, 2, 4, 8, 16, 32, 64, -128, 0, 0, 0, 0, 0, 0, 0, 0), lanes);
  const high = i8x16.swizzle(i8x16(0, 0, 0, 0, 0, 0, 0, 0, 1, 2, 4, 8, 16, 32, 0, 0), lanes);
  const eight = v128.or(
    i8x16.shuffle(low, high, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23),
    i8x16.shuffle(low, high, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31),
  );
  const four = i64x2.extract_lane(eight, 0) | i64x2.extract_lane(eight, 1);
  const two = <i32>(four | (four >> 32));
  return (two | (two >> 16)) & 0xffff;
}

/** The ranks that can be uncovered: those less than 2^e above a top. */
export function reachable(tops: i32, empties: i32): i32 {
  const span = (1 << empties) - 1;
  let ranks = tops | (tops << (span & 1));
  ranks |= ranks << (span & 2);
  ranks |= ranks << (span & 4);
  return ranks | (ranks << (span & 8));
}

/** The lowest top of each zone. */
export function zoneStarts(tops: i32, empties: i32): i32 {
  return tops & ~(reachable(tops, empties) << 1);
}

/** The zone at or below a rank, named by its lowest top. */
export function zoneOf(starts: i32, rank: i32): i32 {
  return 31 - clz(starts & ((2 << rank) - 1));
}

/** The leftmost pile that can move whole onto another, since a top one rank above its base is in its zone; or -1. */
export function joinablePile(layout: v128): i32 {
  const tops = topRanksOf(layout);
  const zones = lastSetBit(zoneStarts(tops, countSpaces(layout)));
  const hosts = i8x16.add(baseLanes(layout), i8x16.splat(1));
  const hasHost = i8x16.eq(i8x16.swizzle(lastSetBit(tops), hosts), hosts);
  const reachesIt = i8x16.eq(i8x16.swizzle(zones, hosts), i8x16.swizzle(zones, topLanes(layout)));
  const piles = i8x16.bitmask(v128.and(hasHost, reachesIt)) & filledPiles(layout);
  return piles === 0 ? -1 : ctz(piles);
}

/** The ranks above the lowest top of a zone, up to its highest top. A zone that starts there divides this one. */
export function insideZones(tops: i32, empties: i32): i32 {
  const span = (1 << empties) - 1;
  let outside = ~reachable(tops, empties);
  outside |= outside >> (span & 1);
  outside |= outside >> (span & 2);
  outside |= outside >> (span & 4);
  outside |= outside >> (span & 8);
  return ~(outside | (outside << 1));
}

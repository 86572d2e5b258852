// Pile moves can be undone, so the layouts that they connect are one class, and win or lose together.

import { lanesEqualTo, sortDescending } from "../lanes";
import { baseLanes, countSpaces, topLanes } from "../layout/runs";
import { insideZones, reachable, zoneOf, zoneStarts } from "../layout/zones";
import { pileMoves } from "../rule-set";
import { join, pilesFrom, put, ranksIn } from "./layout";
import { firstPairing } from "./pairings";

/** How closely a search looks. An outline forgets which base lies under which top, as if all piles were in ONE_ZONE. */
export enum Detail {
  Outlines,
  Layouts,
}

export const ONE_ZONE: i32 = 1 << 1;

export function topRanks(layout: v128): i32 {
  return ranksIn(topLanes(layout));
}

export function zonesOf(layout: v128, detail: Detail): i32 {
  return detail === Detail.Outlines ? ONE_ZONE : zoneStarts(topRanks(layout), countSpaces(layout));
}

/** The tops at which a card that fits divides a zone. */
export function cutsByCard(layout: v128, rank: i32): i32 {
  return zonesOf(put(layout, rank), Detail.Layouts) & insideZones(topRanks(layout), countSpaces(layout));
}

/** A pile that can move whole onto another, since a top one rank above its base is in its own zone; or -1. */
export function joinablePile(layout: v128, detail: Detail): i32 {
  const tops = topRanks(layout);
  const spaces = countSpaces(layout);
  const bases = baseLanes(layout);
  for (let ranks = ranksIn(bases) & (tops >> 1) & reachable(tops, spaces); ranks !== 0; ranks &= ranks - 1) {
    const starts = detail === Detail.Outlines ? ONE_ZONE : zoneStarts(tops, spaces);
    const piles = lanesEqualTo(bases, ctz(ranks)) & pilesFrom(layout, zoneOf(starts, ctz(ranks)));
    if (piles !== 0) return 31 - clz(piles);
  }
  return -1;
}

/** A join doubles the runs that can move, and so never blocks another: any order ends in the same zones. */
export function joinAll(layout: v128, detail: Detail): v128 {
  let joined = layout;
  while (true) {
    const pile = joinablePile(joined, detail);
    if (pile < 0) return joined;
    joined = join(joined, pile);
  }
}

/** One layout for all those that differ by trades within zones. Without pile moves, bases never matter. */
export function afterTrades(layout: v128, detail: Detail): v128 {
  if (detail === Detail.Layouts && pileMoves) return firstPairing(layout, zonesOf(layout, detail), topRanks(layout));
  return v128.or(i8x16.shl(topLanes(layout), 4), sortDescending(baseLanes(layout)));
}

/** The layout that stands for a class. Partings and trades lead from it to all the others. */
export function settle(layout: v128, detail: Detail): v128 {
  return afterTrades(pileMoves ? joinAll(layout, detail) : layout, detail);
}

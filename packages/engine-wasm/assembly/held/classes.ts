// Pile moves can be undone, so the layouts that they connect are one class, and win or lose together.

import { lanesEqualTo, sortDescending } from "../lanes";
import { baseLanes, countSpaces, topLanes } from "../layout/runs";
import { insideZones, ranksIn, reachable, topRanksOf, zoneOf, zoneStarts } from "../layout/zones";
import { pileMoves } from "../rule-set";
import { join, pilesFrom, put } from "./layout";
import { firstPairing } from "./pairings";

/** How closely a search looks. An outline forgets which base lies under which top, as if all piles were in ONE_ZONE. */
export enum Detail {
  Outlines,
  Layouts,
}

export const ONE_ZONE: i32 = 1 << 1;

export function zonesOf(layout: v128, detail: Detail): i32 {
  return detail === Detail.Outlines ? ONE_ZONE : zoneStarts(topRanksOf(layout), countSpaces(layout));
}

/** The tops at which a card that fits divides a zone. */
export function cutsByCard(layout: v128, rank: i32): i32 {
  return zonesOf(put(layout, rank), Detail.Layouts) & insideZones(topRanksOf(layout), countSpaces(layout));
}

/** A pile that can join another, in this detail; or -1. Of equal bases it is the longest, so short piles stay. */
function pileToJoin(layout: v128, detail: Detail): i32 {
  const tops = topRanksOf(layout);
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
function joinAll(layout: v128, detail: Detail): v128 {
  let joined = layout;
  while (true) {
    const pile = pileToJoin(joined, detail);
    if (pile < 0) return joined;
    joined = join(joined, pile);
  }
}

export function placeAndJoin(layout: v128, rank: i32): v128 {
  return joinAll(put(layout, rank), Detail.Layouts);
}

/** One layout for all those that differ by trades within zones. Without pile moves, bases never matter. */
export function afterTrades(layout: v128, detail: Detail): v128 {
  if (detail === Detail.Layouts && pileMoves) return firstPairing(layout, zonesOf(layout, detail), topRanksOf(layout));
  return v128.or(i8x16.shl(topLanes(layout), 4), sortDescending(baseLanes(layout)));
}

/** The layout that stands for a class. Partings and trades lead from it to all the others. */
export function settle(layout: v128, detail: Detail): v128 {
  return afterTrades(pileMoves ? joinAll(layout, detail) : layout, detail);
}

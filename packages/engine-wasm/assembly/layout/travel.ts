// Rearranges the table into another layout of its class: one that pile moves can reach.

import { laneOf, lanesEqualTo, sortDescending } from "../lanes";
import { Table } from "../position";
import { carry } from "./carry";
import { afterCarry, baseLanes, baseOf, countSpaces, EMPTY, hostsOf, pileFor, spacesOf, topOf } from "./runs";
import { joinablePile, topRanksOf, zoneOf, zoneStarts } from "./zones";

/** Whether the table will do as it stands, though it may not be the target yet. It spares needless moves. */
type Readiness = (table: Table) => bool;

/** Joins all that can be joined, trades within the zones, and then makes the target's partings. True once ready. */
export function travelTo(table: Table, target: v128, isReady: Readiness): bool {
  const lane = joinablePile(target);
  if (lane < 0) return joinAll(table, isReady) || tradeUntil(table, sortDescending(target), isReady);
  const joined = afterCarry(target, lane, baseOf(laneOf(target, lane)), hostOf(target, lane));
  if (travelTo(table, joined, isReady)) return true;
  const whole = ctz(lanesEqualTo(table.layout, laneOf(joined, hostOf(target, lane))));
  carry(table, whole, baseOf(laneOf(target, lane)), ctz(spacesOf(table.layout)));
  return isReady(table);
}

function joinAll(table: Table, isReady: Readiness): bool {
  const pile = joinablePile(table.layout);
  if (pile < 0) return false;
  carry(table, pile, baseOf(table.run(pile)), hostOf(table.layout, pile));
  return isReady(table) || joinAll(table, isReady);
}

/** Gives each top its base, from the highest top down. A pile with the wanted base hands its lower cards over. */
function tradeUntil(table: Table, sortedTarget: v128, isReady: Readiness): bool {
  let settled = 0;
  for (let lane = 0; laneOf(sortedTarget, lane) !== EMPTY; lane++) {
    const wanted = laneOf(sortedTarget, lane);
    const head = topOf(wanted) - 1;
    const layout = table.layout;
    const ready = lanesEqualTo(layout, wanted) & ~settled;
    const pile = ready !== 0 ? ctz(ready) : pileLike(layout, ~settled, wanted);
    if (ready === 0) {
      carry(table, pile, head, ctz(hostsOf(layout, head) & ~settled));
      if (isReady(table)) return true;
    }
    settled |= 1 << pile;
  }
  return false;
}

/** The pile that takes a joinable one. */
function hostOf(layout: v128, pile: i32): i32 {
  return pileFor(layout, baseOf(laneOf(layout, pile)));
}

/** The first of some piles that has the base of this run, and a top in the zone of its top. */
function pileLike(layout: v128, among: i32, run: i32): i32 {
  const starts = zoneStarts(topRanksOf(layout), countSpaces(layout));
  let piles = among & lanesEqualTo(baseLanes(layout), baseOf(run));
  while (zoneOf(starts, topOf(laneOf(layout, ctz(piles)))) !== zoneOf(starts, topOf(run))) piles &= piles - 1;
  return ctz(piles);
}

// Turns the layouts of a win into moves on the table.

import { DECK_SIZE } from "../cards";
import { laneOf, lanesEqualTo, sortDescending } from "../lanes";
import { carry } from "../layout/carry";
import { baseLanes, baseOf, countSpaces, EMPTY, hostsOf, place, spacesOf, targetsOf, topOf } from "../layout/runs";
import { topRanksOf, zoneStarts } from "../layout/zones";
import { drawCard, placeCard } from "../move-log";
import { Position, Table } from "../position";
import { hostOf, join, joinablePile, layoutKey, outlineOf, pilesInZoneOf } from "./layout";
import { winningLayout } from "./layout-search";
import { nextRank } from "./schedule";

export function playWinningLayouts(position: Position): void {
  while (position.draws < DECK_SIZE) {
    if (!isReadyToDraw(position)) travelTo(position, winningLayout(position.draws));
    drawCard(position);
    placeCard(position, position.drawn);
  }
}

/** Whether a draw from the table as it stands keeps the rest of the win within reach. It spares needless moves. */
function isReadyToDraw(table: Table): bool {
  const draws = table.draws;
  if (targetsOf(table.layout, nextRank(draws)) === 0) return false;
  if (draws + 1 === DECK_SIZE) return true;
  const here = joinedKey(draws + 1, place(table.layout, nextRank(draws)));
  return !v128.any_true(v128.xor(here, joinedKey(draws + 1, winningLayout(draws + 1))));
}

function joinedKey(draws: i32, layout: v128): v128 {
  const lane = joinableIn(draws, layout);
  return lane < 0 ? layoutKey(draws, layout, startsOf(layout)) : joinedKey(draws, join(layout, lane));
}

/** Joins all that can be joined, trades within the zones, and then makes the target's partings. True once ready to draw. */
function travelTo(table: Table, target: v128): bool {
  const lane = joinableIn(table.draws, target);
  if (lane < 0) return joinAll(table) || tradeUntil(table, sortDescending(target));
  const joined = join(target, lane);
  if (travelTo(table, joined)) return true;
  const whole = ctz(lanesEqualTo(table.layout, laneOf(joined, hostOf(target, lane))));
  return move(table, whole, baseOf(laneOf(target, lane)), ctz(spacesOf(table.layout)));
}

function joinAll(table: Table): bool {
  const pile = joinableIn(table.draws, table.layout);
  return pile >= 0 && (move(table, pile, baseOf(table.run(pile)), hostOf(table.layout, pile)) || joinAll(table));
}

/** Gives each top its base, from the highest top down. A pile with the wanted base hands its lower cards over. */
function tradeUntil(table: Table, sortedTarget: v128): bool {
  let settled = 0;
  for (let lane = 0; laneOf(sortedTarget, lane) !== EMPTY; lane++) {
    const wanted = laneOf(sortedTarget, lane);
    const head = topOf(wanted) - 1;
    const layout = table.layout;
    let piles = lanesEqualTo(layout, wanted) & ~settled;
    if (piles === 0) {
      const inZone = pilesInZoneOf(layout, startsOf(layout), topOf(wanted));
      piles = lanesEqualTo(baseLanes(layout), baseOf(wanted)) & inZone & ~settled;
      if (move(table, ctz(piles), head, ctz(hostsOf(layout, head) & ~settled))) return true;
    }
    settled |= piles & -piles;
  }
  return false;
}

function move(table: Table, from: i32, head: i32, to: i32): bool {
  carry(table, from, head, to);
  return isReadyToDraw(table);
}

function joinableIn(draws: i32, layout: v128): i32 {
  return joinablePile(draws, layout, outlineOf(layout), countSpaces(layout));
}

function startsOf(layout: v128): i32 {
  return zoneStarts(topRanksOf(layout), countSpaces(layout));
}

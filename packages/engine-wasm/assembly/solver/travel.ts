// Turns the layouts of a win into moves on the table.

import { DECK_SIZE, stockCard } from "../cards";
import { laneOf, lanesEqualTo, sortDescending } from "../lanes";
import { placeDrawnCard, playAndLog } from "../move-log";
import { DRAW, targetsOf } from "../rules";
import { baseLanes } from "../runs";
import { baseRank, drawCount, pilesToppedBy } from "../table";
import {
  emptiesOf,
  hostOf,
  join,
  joinablePile,
  layoutKey,
  outlineOf,
  pilesInZoneOf,
  place,
  tableLayout,
} from "./layout";
import { winningLayout } from "./layout-search";
import { topRanks } from "./outline-search";
import { moveRun } from "./run-moves";
import { nextRank } from "./schedule";
import { zoneStarts } from "./zones";

export function playWinningLayouts(): void {
  while (drawCount() < DECK_SIZE) {
    if (!isReadyToDraw()) travelTo(winningLayout(drawCount()));
    playAndLog(DRAW);
    placeDrawnCard();
  }
}

/** Whether a draw from the table as it stands keeps the rest of the win within reach. It spares needless moves. */
function isReadyToDraw(): bool {
  const draws = drawCount();
  if (targetsOf(stockCard(draws)) === 0) return false;
  if (draws + 1 === DECK_SIZE) return true;
  const here = joinedKey(draws + 1, place(tableLayout(), nextRank(draws)));
  return !v128.any_true(v128.xor(here, joinedKey(draws + 1, winningLayout(draws + 1))));
}

function joinedKey(draws: i32, layout: v128): v128 {
  const lane = joinableIn(draws, layout);
  return lane < 0 ? layoutKey(draws, layout, startsOf(draws, layout)) : joinedKey(draws, join(layout, lane));
}

/** Joins all that can be joined, trades within the zones, and then makes the target's partings. True once ready to draw. */
function travelTo(target: v128): bool {
  const lane = joinableIn(drawCount(), target);
  if (lane < 0) return joinAll() || tradeUntil(sortDescending(target));
  const joined = join(target, lane);
  if (travelTo(joined)) return true;
  const whole = ctz(lanesEqualTo(tableLayout(), laneOf(joined, hostOf(target, lane))));
  return move(whole, laneOf(target, lane) & 15, ctz(pilesToppedBy(0)));
}

function joinAll(): bool {
  for (let pile = joinableIn(drawCount(), tableLayout()); pile >= 0; pile = joinableIn(drawCount(), tableLayout())) {
    if (move(pile, baseRank(pile), hostOf(tableLayout(), pile))) return true;
  }
  return false;
}

/** Gives each top its base, from the highest top down. A pile with the wanted base hands its lower cards over. */
function tradeUntil(sortedTarget: v128): bool {
  let settled = 0;
  for (let lane = 0; laneOf(sortedTarget, lane) !== 0; lane++) {
    const wanted = laneOf(sortedTarget, lane);
    const top = wanted >> 4;
    const layout = tableLayout();
    let piles = lanesEqualTo(layout, wanted) & ~settled;
    if (piles === 0) {
      piles =
        lanesEqualTo(baseLanes(layout), wanted & 15) &
        pilesInZoneOf(layout, startsOf(drawCount(), layout), top) &
        ~settled;
      if (move(ctz(piles), top - 1, ctz(pilesToppedBy(top) & ~settled))) return true;
    }
    settled |= piles & -piles;
  }
  return false;
}

function move(from: i32, head: i32, to: i32): bool {
  moveRun(from, head, to);
  return isReadyToDraw();
}

function joinableIn(draws: i32, layout: v128): i32 {
  return joinablePile(draws, layout, outlineOf(layout), emptiesOf(layout));
}

function startsOf(draws: i32, layout: v128): i32 {
  return zoneStarts(topRanks(draws, outlineOf(layout)), emptiesOf(layout));
}

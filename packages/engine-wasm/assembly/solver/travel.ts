// Turns the layouts of a win into moves on the table.

import { DECK_SIZE } from "../cards";
import { laneOf, lanesEqualTo, sortDescending } from "../lanes";
import { carry } from "../layout/carry";
import {
  afterCarry,
  baseLanes,
  baseOf,
  countSpaces,
  EMPTY,
  hostsOf,
  pileFor,
  place,
  spacesOf,
  targetsOf,
  topOf,
} from "../layout/runs";
import { joinablePile, topRanksOf, zoneOf, zoneStarts } from "../layout/zones";
import { drawCard, placeCard } from "../move-log";
import { Position, Table } from "../position";
import { CROSSINGS_BYTES, Crossings } from "./crossings";
import { layoutOf, outlineOf, readCrossings } from "./layout";
import { crossingsAt, outlineAt } from "./line";
import { cutsBy, emptiesOf, joinableRanks, startsOfOutline, topsOf } from "./outline";
import { nextCard } from "./schedule";
import { lowestRank, rankNumber } from "./tally";

const HERE: Crossings = changetype<Crossings>(memory.data(CROSSINGS_BYTES, 16));

export function playWinningLayouts(position: Position): void {
  while (position.draws < DECK_SIZE) {
    if (!isReadyToDraw(position)) travelTo(position, winningLayout(position.draws));
    drawCard(position);
    placeCard(position, position.drawn);
  }
}

function winningLayout(draws: i32): v128 {
  const outline = outlineAt(draws);
  const tops = topsOf(draws, outline);
  const parts = startsOfOutline(draws, outline) | cutsBy(nextCard(draws), tops, emptiesOf(outline));
  return layoutOf(outline, crossingsAt(draws), tops, parts);
}

/** Whether a draw from the table as it stands keeps the rest of the win within reach. It spares needless moves. */
function isReadyToDraw(table: Table): bool {
  const rank = rankNumber(nextCard(table.draws));
  const draws = table.draws + 1;
  if (targetsOf(table.layout, rank) === 0) return false;
  if (draws === DECK_SIZE) return true;
  const layout = place(table.layout, rank);
  readCrossings(HERE, layout, startsOfOutline(draws, outlineOf(layout)));
  const outline = joinedOutline(draws, outlineOf(layout), HERE);
  const starts = startsOfOutline(draws, outline);
  return (
    outline === joinedOutline(draws, outlineAt(draws), crossingsAt(draws)) &&
    HERE.key(starts) === crossingsAt(draws).key(starts)
  );
}

/** The outline of a layout once it has made every join. */
function joinedOutline(draws: i32, outline: u64, crossings: Crossings): u64 {
  const starts = startsOfOutline(draws, outline);
  let ranks = joinableRanks(outline, topsOf(draws, outline), emptiesOf(outline));
  while (ranks !== 0 && !crossings.isInOwnZone(outline, starts, lowestRank(ranks))) ranks &= ranks - 1;
  return ranks === 0 ? outline : joinedOutline(draws, outline - lowestRank(ranks), crossings);
}

/** Joins all that can be joined, trades within the zones, and then makes the target's partings. True once ready to draw. */
function travelTo(table: Table, target: v128): bool {
  const lane = joinablePile(target);
  if (lane < 0) return joinAll(table) || tradeUntil(table, sortDescending(target));
  const joined = afterCarry(target, lane, baseOf(laneOf(target, lane)), hostOf(target, lane));
  if (travelTo(table, joined)) return true;
  const whole = ctz(lanesEqualTo(table.layout, laneOf(joined, hostOf(target, lane))));
  return move(table, whole, baseOf(laneOf(target, lane)), ctz(spacesOf(table.layout)));
}

function joinAll(table: Table): bool {
  const pile = joinablePile(table.layout);
  return pile >= 0 && (move(table, pile, baseOf(table.run(pile)), hostOf(table.layout, pile)) || joinAll(table));
}

/** Gives each top its base, from the highest top down. A pile with the wanted base hands its lower cards over. */
function tradeUntil(table: Table, sortedTarget: v128): bool {
  let settled = 0;
  for (let lane = 0; laneOf(sortedTarget, lane) !== EMPTY; lane++) {
    const wanted = laneOf(sortedTarget, lane);
    const head = topOf(wanted) - 1;
    const layout = table.layout;
    const ready = lanesEqualTo(layout, wanted) & ~settled;
    const pile = ready !== 0 ? ctz(ready) : pileLike(layout, ~settled, wanted);
    if (ready === 0 && move(table, pile, head, ctz(hostsOf(layout, head) & ~settled))) return true;
    settled |= 1 << pile;
  }
  return false;
}

function move(table: Table, from: i32, head: i32, to: i32): bool {
  carry(table, from, head, to);
  return isReadyToDraw(table);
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

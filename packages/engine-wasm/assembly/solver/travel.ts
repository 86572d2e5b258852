// Turns the layouts of a win into moves on the table.

import { place, targetsOf } from "../layout/runs";
import { travelTo } from "../layout/travel";
import { drawCard, placeCard } from "../move-log";
import { Position, Table } from "../position";
import { CROSSINGS_BYTES, Crossings } from "./crossings";
import { layoutOf, outlineOf, readCrossings } from "./layout";
import { crossingsAt, outlineAt } from "./line";
import { cutsBy, emptiesOf, joinableRanks, startsOfOutline, topsOf } from "./outline";
import { goal, nextCard } from "./schedule";
import { lowestRank, rankNumber } from "./tally";

const HERE: Crossings = changetype<Crossings>(memory.data(CROSSINGS_BYTES, 16));

export function playWinningLayouts(position: Position): void {
  while (position.draws < goal) {
    if (!isReadyToDraw(position)) travelTo(position, winningLayout(position.draws), isReadyToDraw);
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
  if (draws === goal) return true;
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

// Makes exactly the moves of the reference's expert, whose files have the same names. See docs/players.md.

import { NO_CARD, rankOf, SUIT_COUNT } from "../../cards";
import { countCards } from "../../layout/counts";
import { placeCard } from "../../move-log";
import { Table } from "../../position";
import { heldCardsReturn, pileMoves } from "../../rule-set";
import { isLastCardDown } from "../../rules";
import { greedyTurn } from "../greedy";
import { makeCarry, NO_CARRY } from "./carries";
import { HELD_PLAYS, listHeldPlays } from "./held";
import { bestRival, climb, withoutOne } from "./search";

export function expertTurn(table: Table): void {
  if (!pileMoves) {
    greedyTurn(table);
    return;
  }
  if (table.drawn !== NO_CARD) placeCard(table, table.drawn);
  if (isLastCardDown(table)) return;
  climb(table.layout, cardsToCome(table), table);
  if (heldCardsReturn()) playHeldCards(table);
  const rival = bestRival(table.layout, cardsToCome(table));
  if (rival !== NO_CARRY) makeCarry(table.layout, rival, table);
}

/** A lane a rank. It is worked out from the cards in sight. */
function cardsToCome(table: Table): v128 {
  let counts = i8x16.sub(i8x16.splat(<i8>SUIT_COUNT), countCards(table.layout));
  const setAside = heldCardsReturn() ? 0 : table.heldCount;
  for (let index = 0; index < setAside; index++) counts = withoutOne(counts, rankOf(table.heldCard(index)));
  return counts;
}

function playHeldCards(table: Table): void {
  while (table.heldCount > 0) {
    const count = listHeldPlays(table, cardsToCome(table));
    if (count === 0) return;
    for (let index = 0; index < count; index++) {
      placeCard(table, table.heldCard(table.newestOfRank(table.allHeld(), load<u8>(HELD_PLAYS + index))));
      climb(table.layout, cardsToCome(table), table);
    }
  }
}

// Makes exactly the moves of the reference's expert, whose files have the same names. See docs/players.md.

import { NO_CARD, rankOf } from "../../cards";
import { heldCardsReturn } from "../../solve";
import { baseRank, drawnCard, heldCard, heldCount, pileCount, pileMoves, topRank } from "../../table";
import { greedyTurn } from "../greedy";
import { isLastCardDown, put } from "../turn";
import { playCarry } from "./carry";
import { allHeld, HELD_PLAYS, listHeldPlays, newestOfRank } from "./held";
import { NO_CARRY, pileFor, tableLayout } from "./layout";
import { bestRival, climb, withoutOne } from "./search";

export function expertTurn(): void {
  if (!pileMoves) {
    greedyTurn();
    return;
  }
  if (drawnCard() !== NO_CARD) place(drawnCard());
  if (isLastCardDown()) return;
  tidy();
  if (heldCardsReturn()) playHeldCards();
  const rival = bestRival(tableLayout(), cardsToCome());
  if (rival !== NO_CARRY) playCarry(rival);
}

/** A lane a rank. It is worked out from the cards in sight. */
function cardsToCome(): v128 {
  const ranks = i8x16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
  let counts = i8x16.splat(4);
  for (let pile = 0; pile < pileCount; pile++) {
    const fromTop = i8x16.ge_u(ranks, i8x16.splat(<i8>topRank(pile)));
    // A lane that compares true holds -1.
    counts = i8x16.add(counts, v128.and(fromTop, i8x16.le_u(ranks, i8x16.splat(<i8>baseRank(pile)))));
  }
  const setAside = heldCardsReturn() ? 0 : heldCount();
  for (let index = 0; index < setAside; index++) counts = withoutOne(counts, rankOf(heldCard(index)));
  return counts;
}

function place(card: i32): void {
  put(card, pileFor(tableLayout(), rankOf(card)));
}

function tidy(): void {
  climb(tableLayout(), cardsToCome(), true);
}

function playHeldCards(): void {
  while (heldCount() > 0) {
    const count = listHeldPlays(tableLayout(), cardsToCome());
    if (count === 0) return;
    for (let index = 0; index < count; index++) {
      place(heldCard(newestOfRank(allHeld(), load<u8>(HELD_PLAYS + index))));
      tidy();
    }
  }
}

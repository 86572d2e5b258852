// Gives the search's steps back their suits and pile numbers, by playing them on the table.

import { NO_CARD, rankOf } from "../cards";
import { playAndLog } from "../move-log";
import { cardMove, DRAW } from "../rules";
import { makeRun } from "../runs";
import { baseRank, drawnCard, heldCard, heldCount, topCard, topRank } from "../table";
import { FROM_STOCK, HELD, State } from "./states";

/** Plays and logs the moves from the search's first state to this one. */
export function playPathTo(last: State): void {
  let first = last;
  last.next = null;
  while (first.parent) {
    const parent = first.parent as State;
    parent.next = first;
    first = parent;
  }
  let state = first.next;
  while (state) {
    playStep(state.rank, state.source, state.target);
    state = state.next;
  }
}

function playStep(rank: i32, source: i32, target: i32): void {
  if (source === FROM_STOCK && drawnCard() === NO_CARD) playAndLog(DRAW);
  if (target !== HELD) playAndLog(cardMove(cardFrom(source, rank), pileWithRun(target)));
}

function cardFrom(source: i32, rank: i32): i32 {
  if (source === FROM_STOCK) return drawnCard();
  if (source !== HELD) return topCard(pileWithRun(source));
  // The newest of its rank, which in a waste is the top card.
  let index = heldCount() - 1;
  while (rankOf(heldCard(index)) !== rank) index--;
  return heldCard(index);
}

function pileWithRun(run: i32): i32 {
  let pile = 0;
  while (makeRun(topRank(pile), baseRank(pile)) !== run) pile++;
  return pile;
}

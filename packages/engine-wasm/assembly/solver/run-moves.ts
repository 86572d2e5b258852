// Carries a run from pile to pile on the table, one card at a time.

import { playAndLog } from "../move-log";
import { cardMove } from "../rules";
import { pilesToppedBy, topCard, topRank } from "../table";

/** Moves the cards of rank `head` and lower. They must be able to move: see zones.ts. */
export function moveRun(from: i32, head: i32, to: i32): void {
  const top = topRank(from);
  if (top === head) {
    playAndLog(cardMove(topCard(from), to));
    return;
  }
  let pieceHead = top;
  while (pieceHead < head && pilesToppedBy(pieceHead + 1) === 0) pieceHead++;
  let rests = pilesToppedBy(pieceHead + 1);
  if (pieceHead === head) {
    rests = pilesToppedBy(0) & ~(1 << to);
    pieceHead = top + firstPieceLength(head - top + 1, popcnt(rests)) - 1;
  }
  moveRun(from, pieceHead, ctz(rests));
  moveRun(from, head, to);
  moveRun(ctz(rests), pieceHead, to);
}

/** An even share for each empty pile, or more if what is left could not move with one empty pile fewer. */
function firstPieceLength(length: i32, empties: i32): i32 {
  return max(max(1, length / (empties + 1)), length - (1 << (empties - 1)));
}

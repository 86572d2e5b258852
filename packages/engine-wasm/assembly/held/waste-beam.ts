// The beam for a waste. Each layer has one more card drawn, and a node chooses how many cards to play before that draw.
// A waste is packed as four bits for each card's rank, the top card lowest. A node's `extra` is the waste's cost.

import { spendState } from "../budget";
import { DECK_SIZE, rankOf } from "../cards";
import { Table } from "../position";
import { cheapestNode, closeBeam, layerStart, Node, nextLayer, nodeAt, offer, openBeam } from "./beam";
import { costOfHolding, costWithWaste } from "./cost";
import { isSameLayout } from "./layout";
import { canHoldOn, fitsOn, layoutOf, levelsOf, withCard } from "./levels";
import { Action, isLineKept, noteStep } from "./line";
import { LAST_DRAW, rankAt } from "./stock";

export const LONGEST_WASTE: i32 = 16;

export function winsByWasteBeam(table: Table, width: i32): bool {
  if (table.heldCount > LONGEST_WASTE) return false;
  openBeam(width);
  const levels = levelsOf(table.layout);
  offer(null, levels, levels, packedWaste(table), 0, 0);
  for (let draws = table.draws; draws < DECK_SIZE; draws++)
    for (let at = nextLayer(); at < layerStart && !(draws === LAST_DRAW && cheapestNode()); at++)
      offerTurns(nodeAt(at), draws);
  const winner = cheapestNode();
  if (winner && isLineKept) noteTurns(winner, DECK_SIZE);
  closeBeam();
  return winner !== null;
}

/** Offers the draw after each number of cards that can be played from the waste. */
function offerTurns(node: Node, draws: i32): void {
  const rank = rankAt(draws);
  let levels = node.layout;
  let waste = node.held;
  let holdings = node.extra;
  while (spendState()) {
    if (draws < LAST_DRAW && canHoldOn(levels, rank)) {
      const more = holdings + costOfHolding(rank, topRank(waste));
      if (!isFull(waste))
        offer(node, levels, levels, (waste << 4) | rank, costWithWaste(levels, more, draws + 1), more);
    } else if (draws < LAST_DRAW || (waste === 0 && fitsOn(levels, rank))) {
      const placed = withCard(levels, rank);
      offer(node, levels, placed, waste, costWithWaste(placed, holdings, draws + 1), holdings);
    }
    const played = topRank(waste);
    if (!fitsOn(levels, played)) return;
    levels = withCard(levels, played);
    waste >>= 4;
    holdings -= costOfHolding(played, topRank(waste));
  }
}

export function packedWaste(table: Table): u64 {
  let waste: u64 = 0;
  for (let index = 0; index < table.heldCount; index++) waste = (waste << 4) | rankOf(table.heldCard(index));
  return waste;
}

export function isFull(waste: u64): bool {
  return waste >> (4 * (LONGEST_WASTE - 1)) !== 0;
}

export function topRank(waste: u64): i32 {
  return <i32>waste & 15;
}

/** Notes the steps that led to a node. */
function noteTurns(node: Node, drawsAfter: i32): void {
  const parent = node.parent;
  if (!parent) return;
  const draws = drawsAfter - 1;
  let levels = parent.layout;
  for (let waste = parent.held; !isSameLayout(levels, node.from); waste >>= 4) {
    noteStep(layoutOf(levels), draws, Action.Play, topRank(waste));
    levels = withCard(levels, topRank(waste));
  }
  const rank = rankAt(draws);
  noteStep(layoutOf(levels), draws, draws < LAST_DRAW && canHoldOn(levels, rank) ? Action.Hold : Action.Place, rank);
  noteTurns(parent, draws);
}

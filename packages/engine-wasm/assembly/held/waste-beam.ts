// The beam for a waste. Each layer has one more card drawn, and a node chooses how many cards to play before that draw.
// A node's `extra` is its waste's cost.

import { spendState } from "../budget";
import { DECK_SIZE } from "../cards";
import { Table } from "../position";
import { cheapestNode, closeBeam, layerStart, Node, nextLayer, nodeAt, offer, openBeam } from "./beam";
import { costOfHolding, costWithWaste } from "./cost";
import { canHoldOn, fitsOn, levelsOf, withCard } from "./levels";
import { LAST_DRAW, rankAt } from "./stock";
import { isFull, LONGEST_WASTE, noteWin, packedWaste, setDrawnFrom, topRank } from "./waste-line";

export function winsByWasteBeam(table: Table, width: i32): bool {
  if (table.heldCount > LONGEST_WASTE) return false;
  openBeam(width);
  const levels = levelsOf(table.layout);
  offer(null, levels, levels, packedWaste(table), 0, 0);
  for (let draws = table.draws; draws < DECK_SIZE; draws++)
    for (let at = nextLayer(); at < layerStart && !(draws === LAST_DRAW && cheapestNode()); at++)
      offerTurns(nodeAt(at), draws);
  const winner = cheapestNode();
  if (winner) {
    for (let node = winner, draws = LAST_DRAW; draws >= table.draws; draws--, node = changetype<Node>(node.parent))
      setDrawnFrom(draws, node.from);
    noteWin(table);
  }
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

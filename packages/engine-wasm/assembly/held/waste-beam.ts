// The beam for a waste. Each layer has one more card drawn, and a node chooses how many cards to play before that draw.
// A waste is packed as four bits for each card's rank, the top card lowest. A node's `extra` is the waste's cost.

import { spendState } from "../budget";
import { DECK_SIZE, rankOf } from "../cards";
import { countSpaces, hostsOf, targetsOf } from "../layout/runs";
import { Table } from "../position";
import { cheapestNode, closeBeam, layerStart, NODE_BYTES, Node, nextLayer, offer, openBeam } from "./beam";
import { placeAndJoin } from "./classes";
import { costOfHolding, costWithWaste } from "./cost";
import { isSameLayout } from "./layout";
import { Action, isLineKept, noteStep } from "./line";
import { canHold, LAST_DRAW, rankAt } from "./stock";

const LONGEST_WASTE: i32 = 16;
/** Before this draw it seldom pays to give the last space to a card of the waste, so a beam of width 1 does not try. */
const ENDGAME: i32 = 45;

export function winsByWasteBeam(table: Table, layout: v128, width: i32): bool {
  if (table.heldCount > LONGEST_WASTE) return false;
  let waste: u64 = 0;
  for (let index = 0; index < table.heldCount; index++) waste = (waste << 4) | rankOf(table.heldCard(index));
  openBeam(width);
  offer(null, layout, layout, waste, 0, 0);
  for (let draws = table.draws; draws < DECK_SIZE; draws++)
    for (let at = nextLayer(); at < layerStart && !(draws === LAST_DRAW && cheapestNode()); at += NODE_BYTES)
      offerTurns(changetype<Node>(at), draws, <i32>(width === 1 && draws < ENDGAME));
  const winner = cheapestNode();
  if (winner && isLineKept) noteTurns(winner, DECK_SIZE);
  closeBeam();
  return winner !== null;
}

/** Offers the draw after each number of cards that can be played from the waste. */
function offerTurns(node: Node, draws: i32, spacesKept: i32): void {
  const rank = rankAt(draws);
  let layout = node.layout;
  let waste = node.held;
  let holdings = <i32>node.extra;
  while (spendState()) {
    if (canHold(layout, draws)) {
      const more = holdings + costOfHolding(rank, topRank(waste));
      if (waste >> (4 * (LONGEST_WASTE - 1)) === 0)
        offer(node, layout, layout, (waste << 4) | rank, costWithWaste(layout, more, draws + 1), more);
    } else if (draws < LAST_DRAW || (waste === 0 && targetsOf(layout, rank) !== 0)) {
      const placed = placeAndJoin(layout, rank);
      offer(node, layout, placed, waste, costWithWaste(placed, holdings, draws + 1), holdings);
    }
    const played = topRank(waste);
    if (played === 0 || (hostsOf(layout, played) === 0 && countSpaces(layout) <= spacesKept)) return;
    layout = placeAndJoin(layout, played);
    waste >>= 4;
    holdings -= costOfHolding(played, topRank(waste));
  }
}

function topRank(waste: u64): i32 {
  return <i32>waste & 15;
}

/** Notes the steps that led to a node. */
function noteTurns(node: Node, drawsAfter: i32): void {
  const parent = node.parent;
  if (!parent) return;
  const draws = drawsAfter - 1;
  let layout = parent.layout;
  for (let waste = parent.held; !isSameLayout(layout, node.from); waste >>= 4) {
    const played = topRank(waste);
    noteStep(layout, draws, Action.Play, played);
    layout = placeAndJoin(layout, played);
  }
  noteStep(layout, draws, canHold(layout, draws) ? Action.Hold : Action.Place, rankAt(draws));
  noteTurns(parent, draws);
}

// The beam for a hand. Each layer has one more card on the tableau. A node has held every card that it could, so it
// chooses between the next draw, which has to be placed, and each card of its hand. Its `held` is its draws.

import { spendState } from "../budget";
import { DECK_SIZE } from "../cards";
import { countSpaces, targetsOf } from "../layout/runs";
import { Table } from "../position";
import { cheapestNode, closeBeam, layerStart, Node, nextLayer, nodeAt, offer, openBeam } from "./beam";
import { cutsByCard, Detail, settle, zonesOf } from "./classes";
import { costWithHand } from "./cost";
import { put } from "./layout";
import { Action, isLineKept, noteStep } from "./line";
import { firstPairing, isLayout, nextPairing } from "./pairings";
import { firstParting, nextParting } from "./partings";
import { canHold, LAST_DRAW, rankAt, ranksInHand } from "./stock";

/** A node's `extra` is the rank that was played from the hand, or this. */
const DRAWN: i32 = 0;
/** With more spaces than this, partings are many and seldom needed. */
const MOST_SPACES_TO_PART: i32 = 2;

let isThorough: bool = false;

/** A thorough beam tries partings and every pairing too, which few piles often need. */
export function winsByHandBeam(table: Table, layout: v128, width: i32, thorough: bool): bool {
  isThorough = thorough;
  openBeam(width);
  offerAfterHolds(null, layout, DRAWN, layout, table.draws);
  for (let placed = table.score(); placed < DECK_SIZE; placed++)
    for (let at = nextLayer(); at < layerStart && !(placed === LAST_DRAW && cheapestNode()); at++)
      offerCards(nodeAt(at), nodeAt(at).layout);
  const winner = cheapestNode();
  if (winner && isLineKept) noteSteps(winner, table.draws);
  closeBeam();
  return winner !== null;
}

function offerCards(node: Node, layout: v128): void {
  const draws = <i32>node.held;
  const hand = ranksInHand(layout, draws);
  if (draws < LAST_DRAW || hand === 0) offerCard(node, layout, DRAWN, rankAt(draws), draws + 1);
  for (let ranks = hand; ranks !== 0; ranks &= ranks - 1) offerCard(node, layout, ctz(ranks), ctz(ranks), draws);
  if (!isThorough || countSpaces(layout) > MOST_SPACES_TO_PART) return;
  const ranks = hand | (1 << rankAt(draws));
  let parted = firstParting(layout, ranks, Detail.Layouts);
  for (; isLayout(parted) && spendState(); parted = nextParting(layout, parted, ranks, Detail.Layouts))
    offerCards(node, parted);
}

function offerCard(node: Node, layout: v128, played: i32, rank: i32, drawsAfter: i32): void {
  if (targetsOf(layout, rank) === 0) return;
  const starts = zonesOf(layout, Detail.Layouts);
  const cuts = isThorough ? cutsByCard(layout, rank) : 0;
  let paired = firstPairing(layout, starts, cuts);
  for (; isLayout(paired) && spendState(); paired = nextPairing(paired, starts, cuts))
    offerAfterHolds(node, paired, played, settle(put(paired, rank), Detail.Layouts), drawsAfter);
}

function offerAfterHolds(parent: Node | null, from: v128, played: i32, layout: v128, startDraws: i32): void {
  let draws = startDraws;
  while (canHold(layout, draws)) draws++;
  offer(parent, from, layout, draws, costWithHand(layout, draws), played);
}

/** Notes the steps that led to a node. */
function noteSteps(node: Node, startDraws: i32): void {
  const parent = node.parent;
  let draws = startDraws;
  if (parent) {
    noteSteps(parent, startDraws);
    draws = <i32>parent.held;
    if (node.extra === DRAWN) noteStep(node.from, draws, Action.Place, rankAt(draws++));
    else noteStep(node.from, draws, Action.Play, node.extra);
  }
  for (; draws < <i32>node.held; draws++) noteStep(node.layout, draws, Action.Hold, rankAt(draws));
}

// Looks for a win, keeping only the cheapest few states after each draw. It makes every join and no parting, so its
// failure proves nothing. Its one choice is how many held cards to play before each draw.

import { allocate, arenaUsed, freeArenaTo } from "../arena";
import { spendState } from "../budget";
import { DECK_SIZE, rankOf } from "../cards";
import { copyBlock } from "../lanes";
import { countCards } from "../layout/counts";
import { targetsOf } from "../layout/runs";
import { Table } from "../position";
import { Unplayable, unplayable } from "../rule-set";
import { Detail, joinAll } from "./classes";
import { costOf, costOfHolding } from "./cost";
import { choiceFromHand } from "./hand";
import { isSameLayout, put } from "./layout";
import { Action, isLineKept, noteStep } from "./line";
import { canHold, drawnCounts, LAST_DRAW, rankAt, winsAtLastDraw } from "./stock";

/** A state just after a draw. */
@unmanaged
class Node {
  layout: v128;
  /** Four bits for each card's rank, the top card lowest. */
  waste: u64;
  parent: Node | null;
  cost: i16;
  wasteCost: i16;
  /** How many held cards were played before the draw. */
  plays: u8;
}

const NODE_BYTES: i32 = 48;
const LONGEST_WASTE: i32 = 16;

/** The nodes kept after the draw in hand, cheapest first, and where their room ends. */
let first: usize = 0;
let end: usize = 0;
let limit: usize = 0;

export function winsByBeam(table: Table, layout: v128, width: i32): bool {
  const hasWaste = unplayable === Unplayable.Waste;
  if (hasWaste && table.heldCount > LONGEST_WASTE) return false;
  let waste: u64 = 0;
  for (let index = 0; hasWaste && index < table.heldCount; index++)
    waste = (waste << 4) | rankOf(table.heldCard(index));
  const used = arenaUsed;
  startLayer(allocate((DECK_SIZE + 1) * width * NODE_BYTES), width);
  offer(null, 0, layout, waste, 0, table.draws);
  for (let draws = table.draws; draws < DECK_SIZE; draws++) {
    const layer = first;
    startLayer(end, width);
    // After the last draw any node is a win.
    for (let at = layer; at < first && (draws < LAST_DRAW || end === first); at += NODE_BYTES)
      offerTurns(changetype<Node>(at), draws);
  }
  const wins = end > first;
  if (wins && isLineKept) noteTurns(changetype<Node>(first), DECK_SIZE);
  freeArenaTo(used);
  return wins;
}

function startLayer(start: usize, width: i32): void {
  first = start;
  end = start;
  limit = start + width * NODE_BYTES;
}

/** Offers the draw after each number of held cards that can be played. */
function offerTurns(node: Node, draws: i32): void {
  const rank = rankAt(draws);
  let layout = node.layout;
  let waste = node.waste;
  let wasteCost = <i32>node.wasteCost;
  for (let plays = 0; spendState(); plays++) {
    if (!canHold(layout, draws)) {
      if (draws < LAST_DRAW || winsAtLastDraw(layout))
        offer(node, plays, place(layout, rank), waste, wasteCost, draws + 1);
    } else if (unplayable === Unplayable.Hand) offer(node, plays, layout, 0, 0, draws + 1);
    else if (waste >> (4 * (LONGEST_WASTE - 1)) === 0)
      offer(node, plays, layout, (waste << 4) | rank, wasteCost + costOfHolding(rank, topRank(waste)), draws + 1);
    const played = nextToPlay(layout, waste, draws);
    if (played === 0) break;
    layout = place(layout, played);
    waste >>= 4;
    if (unplayable === Unplayable.Waste) wasteCost -= costOfHolding(played, topRank(waste));
  }
}

function topRank(waste: u64): i32 {
  return <i32>waste & 15;
}

/** The rank of the held card to play next; 0 if none fits. */
function nextToPlay(layout: v128, waste: u64, draws: i32): i32 {
  if (unplayable === Unplayable.Hand) return choiceFromHand(layout, i8x16.sub(drawnCounts(draws), countCards(layout)));
  return targetsOf(layout, topRank(waste)) === 0 ? 0 : topRank(waste);
}

function place(layout: v128, rank: i32): v128 {
  return joinAll(put(layout, rank), Detail.Layouts);
}

/** Keeps a state if it is new and among the cheapest. */
function offer(parent: Node | null, plays: i32, layout: v128, waste: u64, wasteCost: i32, draws: i32): void {
  const cost = costOf(layout, wasteCost, draws);
  let at = end;
  while (at > first && nodeBefore(at).cost > cost) at -= NODE_BYTES;
  if (at === limit) return;
  for (let same = at; same > first && nodeBefore(same).cost === cost; same -= NODE_BYTES)
    if (nodeBefore(same).waste === waste && isSameLayout(nodeBefore(same).layout, layout)) return;
  end = min(end + NODE_BYTES, limit);
  for (let to = end - NODE_BYTES; to > at; to -= NODE_BYTES) copyBlock(to, to - NODE_BYTES, NODE_BYTES);
  const node = changetype<Node>(at);
  node.layout = layout;
  node.waste = waste;
  node.parent = parent;
  node.cost = <i16>cost;
  node.wasteCost = <i16>wasteCost;
  node.plays = <u8>plays;
}

function nodeBefore(address: usize): Node {
  return changetype<Node>(address - NODE_BYTES);
}

/** Notes the steps that led to a node. */
function noteTurns(node: Node, drawsAfter: i32): void {
  const parent = node.parent;
  if (!parent) return;
  const draws = drawsAfter - 1;
  let layout = parent.layout;
  for (let plays = 0; plays < <i32>node.plays; plays++) {
    const played = nextToPlay(layout, parent.waste >> (4 * plays), draws);
    noteStep(layout, draws, Action.Play, played);
    layout = place(layout, played);
  }
  noteStep(layout, draws, canHold(layout, draws) ? Action.Hold : Action.Place, rankAt(draws));
  noteTurns(parent, draws);
}

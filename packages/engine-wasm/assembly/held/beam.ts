// A beam looks for a win in layers, and keeps only the cheapest few states of each. So its failure proves nothing.

import { allocate, arenaUsed, freeArenaTo } from "../arena";
import { DECK_SIZE } from "../cards";
import { copyBlock } from "../lanes";
import { isSameLayout } from "./layout";

@unmanaged
export class Node {
  layout: v128;
  /** The layout from which the last step was taken. */
  from: v128;
  /** The rest of the state, as the beam's user packs it. */
  held: u64;
  parent: Node | null;
  cost: i16;
  /** What else that user keeps, which does not tell states apart. */
  extra: i16;
}

export const NODE_BYTES: i32 = offsetof<Node>();

/** The layer that is being filled, cheapest first. The one before it ends at `layerStart`. */
export let layerStart: usize = 0;
let layerEnd: usize = 0;
let layerBytes: i32 = 0;
let arenaBefore: usize = 0;

export function openBeam(width: i32): void {
  arenaBefore = arenaUsed;
  layerBytes = width * NODE_BYTES;
  layerStart = layerEnd = allocate((DECK_SIZE + 1) * layerBytes);
}

export function closeBeam(): void {
  freeArenaTo(arenaBefore);
}

/** Starts a layer, and returns where the last one began. */
export function nextLayer(): usize {
  const last = layerStart;
  layerStart = layerEnd;
  return last;
}

export function cheapestNode(): Node | null {
  return layerEnd === layerStart ? null : changetype<Node>(layerStart);
}

/** Keeps a state if it is new and among the cheapest of its layer. */
export function offer(parent: Node | null, from: v128, layout: v128, held: u64, cost: i32, extra: i32): void {
  const limit = layerStart + layerBytes;
  if (layerEnd === limit && nodeBefore(limit).cost <= cost) return;
  let at = layerEnd;
  while (at > layerStart && nodeBefore(at).cost > cost) at -= NODE_BYTES;
  for (let same = at; same > layerStart && nodeBefore(same).cost === cost; same -= NODE_BYTES)
    if (nodeBefore(same).held === held && isSameLayout(nodeBefore(same).layout, layout)) return;
  layerEnd = min(layerEnd + NODE_BYTES, limit);
  for (let to = layerEnd - NODE_BYTES; to > at; to -= NODE_BYTES) copyBlock(to, to - NODE_BYTES, NODE_BYTES);
  const node = changetype<Node>(at);
  node.layout = layout;
  node.held = held;
  node.parent = parent;
  node.from = from;
  node.cost = <i16>cost;
  node.extra = <i16>extra;
}

function nodeBefore(address: usize): Node {
  return changetype<Node>(address - NODE_BYTES);
}

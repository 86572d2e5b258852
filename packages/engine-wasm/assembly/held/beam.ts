// A beam looks for a win in layers, and keeps only the cheapest few states of each. So its failure proves nothing.

import { allocate, arenaUsed, freeArenaTo } from "../arena";
import { DECK_SIZE } from "../cards";

@unmanaged
export class Node {
  layout: v128;
  /** The layout from which the last step was taken. */
  from: v128;
  /** The rest of the state, as the beam's user packs it. */
  held: u64;
  parent: Node | null;
  /** What else that user keeps, which does not tell states apart. */
  extra: i32;
}

/** The nodes of all layers are numbered in sixteen bits. */
export const WIDEST_BEAM: i32 = 1024;

const MIXER: u64 = 0x9e3779b97f4a7c15;

let nodes: usize = 0;
/** An i64 a node, in order within each layer: its cost, a hash of its state, and its number. So no node has to move. */
let ranking: usize = 0;
/** The places in the ranking of the layer that is being filled. The one before it ends at `layerStart`. */
export let layerStart: i32 = 0;
let layerEnd: i32 = 0;
let beamWidth: i32 = 0;
let arenaBefore: usize = 0;

export function openBeam(width: i32): void {
  arenaBefore = arenaUsed;
  beamWidth = width;
  nodes = allocate((DECK_SIZE + 1) * width * offsetof<Node>());
  ranking = allocate((DECK_SIZE + 1) * width * 8);
  layerStart = layerEnd = 0;
}

export function closeBeam(): void {
  freeArenaTo(arenaBefore);
}

/** Starts a layer, and returns where the last one began. */
export function nextLayer(): i32 {
  const last = layerStart;
  layerStart = layerEnd;
  return last;
}

export function nodeAt(place: i32): Node {
  return changetype<Node>(nodes + offsetof<Node>() * <u16>entryAt(place));
}

export function cheapestNode(): Node | null {
  return layerEnd === layerStart ? null : nodeAt(layerStart);
}

/** Keeps a state if it is among the cheapest of its layer, and seems new. */
export function offer(parent: Node | null, from: v128, layout: v128, held: u64, cost: i32, extra: i32): void {
  const hash = (held + i64x2.extract_lane(layout, 0) * MIXER + i64x2.extract_lane(layout, 1) * MIXER * MIXER) * MIXER;
  const entry = ((<i64>cost) << 48) | ((hash >> 32) << 16);
  const isFull = layerEnd === layerStart + beamWidth;
  if (isFull && entryAt(layerEnd - 1) < entry) return;
  let place = layerStart;
  for (let left = layerEnd - layerStart; left > 0; left >>= 1)
    place += select((left + 1) >> 1, 0, entryAt(place + (left >> 1)) < entry);
  if (place < layerEnd && entryAt(place) >> 16 === entry >> 16) return;
  const number = isFull ? <i32>(<u16>entryAt(layerEnd - 1)) : layerEnd++;
  memory.copy(ranking + 8 * (place + 1), ranking + 8 * place, 8 * (layerEnd - 1 - place));
  store<i64>(ranking + 8 * place, entry | number);
  const node = nodeAt(place);
  node.layout = layout;
  node.held = held;
  node.parent = parent;
  node.from = from;
  node.extra = extra;
}

function entryAt(place: i32): i64 {
  return load<i64>(ranking + 8 * place);
}

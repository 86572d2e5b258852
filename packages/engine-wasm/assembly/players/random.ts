// Frozen: see docs/internals/players.md.

import { SPLIT_MIX_STEP, splitMixOutput } from "../deal";
import { playCard } from "../move-log";
import { Table } from "../position";
import { DRAW, isLastCardDown, listMoves, MOVE_LIST_BYTES } from "../rules";

const MOST_MOVES_A_TURN: i32 = 100;
const LEGAL: usize = memory.data(MOVE_LIST_BYTES, 16);

/** The seed and the moves so far, one move later. */
export function keyAfter(key: u64, move: i32): u64 {
  const code = move === DRAW ? 1 : 16 * ((move >> 8) + 1) + (move & 255) + 1;
  return splitMixOutput(key + code + SPLIT_MIX_STEP);
}

/** Makes any legal move until it happens on the draw, and returns the key before that draw. */
export function randomTurn(table: Table, startKey: u64): u64 {
  let key = startKey;
  for (let made = 0; made < MOST_MOVES_A_TURN && !isLastCardDown(table); made++) {
    const choice = ((splitMixOutput(key + SPLIT_MIX_STEP) >> 32) * <u64>listMoves(table, LEGAL)) >> 32;
    const move = <i32>load<u16>(LEGAL + 2 * <usize>choice);
    if (move === DRAW) break;
    playCard(table, move >> 8, move & 255);
    key = keyAfter(key, move);
  }
  return key;
}

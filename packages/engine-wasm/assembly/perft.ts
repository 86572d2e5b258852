import { allocate } from "./arena";
import { listMoves, MOVE_LIST_BYTES, play } from "./rules";
import { TABLE, TABLE_BYTES } from "./table";

const FRAME_BYTES: usize = TABLE_BYTES + MOVE_LIST_BYTES;

/** The number of legal move sequences of exactly this length from the table. */
export function countSequences(depth: i32): u64 {
  return depth === 0 ? 1 : countFrom(depth, allocate(FRAME_BYTES * depth));
}

function countFrom(depth: i32, frame: usize): u64 {
  const list = frame + TABLE_BYTES;
  const moves = listMoves(list);
  if (depth === 1) return moves;
  copyTable(frame, TABLE);
  let count: u64 = 0;
  for (let index = 0; index < moves; index++) {
    play(load<u16>(list + 2 * index));
    count += countFrom(depth - 1, frame + FRAME_BYTES);
    copyTable(TABLE, frame);
  }
  return count;
}

// `memory.copy` leaves the module, which costs more than so short a block.
function copyTable(to: usize, from: usize): void {
  for (let at: usize = 0; at < TABLE_BYTES; at += 16) v128.store(to + at, v128.load(from + at));
}

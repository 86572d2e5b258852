import { allocate } from "./arena";
import { copyBlock } from "./lanes";
import { Position, TABLE_BYTES } from "./position";
import { listMoves, MOVE_LIST_BYTES, play } from "./rules";

const FRAME_BYTES: i32 = TABLE_BYTES + MOVE_LIST_BYTES;

/** The number of legal move sequences of exactly this length. */
export function countSequences(position: Position, depth: i32): u64 {
  return depth === 0 ? 1 : countFrom(position, depth, allocate(FRAME_BYTES * depth));
}

function countFrom(position: Position, depth: i32, frame: usize): u64 {
  const list = frame + TABLE_BYTES;
  const moves = listMoves(position, list);
  if (depth === 1) return moves;
  copyBlock(frame, changetype<usize>(position), TABLE_BYTES);
  let count: u64 = 0;
  for (let index = 0; index < moves; index++) {
    play(position, load<u16>(list + 2 * index));
    count += countFrom(position, depth - 1, frame + FRAME_BYTES);
    copyBlock(changetype<usize>(position), frame, TABLE_BYTES);
  }
  return count;
}

import { copyBlock } from "./lanes";
import { Position, TABLE_BYTES } from "./position";
import { listMoves, MOVE_LIST_BYTES, makeMove } from "./rules";

export const PERFT_FRAME_BYTES: i32 = TABLE_BYTES + MOVE_LIST_BYTES;

/** The number of legal move sequences of exactly this length. It needs room for a frame for each move. */
export function countSequences(position: Position, depth: i32, frame: usize): u64 {
  if (depth === 0) return 1;
  const list = frame + TABLE_BYTES;
  const moves = listMoves(position, list);
  if (depth === 1) return moves;
  copyBlock(frame, changetype<usize>(position), TABLE_BYTES);
  let count: u64 = 0;
  for (let index = 0; index < moves; index++) {
    makeMove(position, load<u16>(list + 2 * index));
    count += countSequences(position, depth - 1, frame + PERFT_FRAME_BYTES);
    copyBlock(changetype<usize>(position), frame, TABLE_BYTES);
  }
  return count;
}

import type { Board, BoardMove } from "./board.ts";

/** Puts each move off until a draw needs it. Moves that undo each other then meet in one turn. */
export function postpone(start: Board, line: readonly BoardMove[]): BoardMove[] {
  const board = start.copy();
  const steps: BoardMove[] = [];
  let pending: BoardMove[] = [];
  for (const step of line) {
    if (!step.draws) {
      pending.push(step);
      continue;
    }
    const [now, later] = split(board, pending, step);
    board.playsExactly([...now, step]);
    steps.push(...now, step);
    pending = later;
  }
  // Pile moves that could wait until after the last draw were never needed.
  return steps;
}

/** The moves that the draw needs, and those that can follow it and lead to the same table. */
function split(board: Board, moves: readonly BoardMove[], draw: BoardMove): [BoardMove[], BoardMove[]] {
  // The moves that carry a run can often wait only as a whole, so first the longest tail that can.
  const scout = board.copy();
  let count = 0;
  while (count < moves.length && !canWait(scout, [], draw, moves.slice(count))) scout.play(moves[count++]);
  let [now, later] = [moves.slice(0, count), moves.slice(count)];
  for (let index = now.length - 2; index >= 0; index--) {
    const move = now[index];
    if (now.findLast((other) => other.card === move.card) !== move) continue;
    const rest = now.toSpliced(index, 1);
    if (canWait(board, rest, draw, [move, ...later])) [now, later] = [rest, [move, ...later]];
  }
  return [now, later];
}

function canWait(start: Board, now: readonly BoardMove[], draw: BoardMove, later: readonly BoardMove[]): boolean {
  const board = start.copy();
  return board.playsExactly(now) && board.play(draw) === draw && board.playsExactly(later);
}

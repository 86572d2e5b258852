import { takes } from "@corner-suite/engine/layout";
import { type Board, type BoardMove, HELD, rankOfIndex } from "./board.ts";

/** Steps that stand in for those up to, but not including, `end`. */
interface Patch {
  readonly steps: BoardMove[];
  readonly end: number;
}

/**
 * Leaves out each move in turn, or sends its card elsewhere, and plays on without the moves that are then impossible
 * or pointless. The change is kept if that still wins, in fewer moves. So a run that went there and back stays put.
 */
export function prune(start: Board, line: readonly BoardMove[]): BoardMove[] {
  const board = start.copy();
  let steps = [...line];
  for (let index = 0; index < steps.length; ) {
    const patch = findPatch(board, steps, index);
    if (patch) steps = [...steps.slice(0, index), ...patch.steps, ...steps.slice(patch.end)];
    else board.play(steps[index++]);
  }
  return steps;
}

function findPatch(board: Board, steps: readonly BoardMove[], index: number): Patch | null {
  const step = steps[index];
  let patch = step.draws ? null : playOn(board, steps, index, null);
  for (const [pile, onto] of board.tops.entries()) {
    const isOther = onto !== step.onto && board.tops.indexOf(onto) === pile;
    if (isOther && takes(board.runs[pile], rankOfIndex(step.card)))
      patch ??= playOn(board, steps, index, { ...step, onto });
  }
  return patch;
}

/** Plays the old line and the changed one side by side, until they meet again or the game ends. */
function playOn(board: Board, steps: readonly BoardMove[], index: number, changed: BoardMove | null): Patch | null {
  const [old, fresh] = [board.copy(), board.copy()];
  const played: BoardMove[] = [];
  let saved = 0;
  let cardsApart = 0;
  let end = index;
  do {
    const step = steps[end];
    if (old.under[step.card] !== fresh.under[step.card]) cardsApart--;
    old.play(step);
    const made = end === index ? changed && fresh.play(changed) : fresh.play(step);
    if (made) played.push(made);
    else if (step.draws) return null;
    if (old.under[step.card] !== fresh.under[step.card]) cardsApart++;
    saved += Number(step.onto !== HELD) - Number(made !== null && made.onto !== HELD);
  } while (++end < steps.length && cardsApart > 0);
  return saved > 0 ? { steps: played, end } : null;
}

// The rules as callers outside get them. Each checks the position, which the function that it calls trusts.
import { dealCards } from "./deal.ts";
import { applyIfLegal, type Snapshot, uncheckedSnapshot } from "./game.ts";
import type { Move } from "./notation.ts";
import { type Position, type Status, uncheckedLegalMoves, uncheckedStatus } from "./position.ts";
import { checkPiles, checkPosition, checkView } from "./position-checks.ts";
import { type Table, uncheckedScore } from "./table.ts";
import { inOrderOf, type View } from "./view.ts";

/** The position after a move. Throws an `IllegalMoveError` with the given `index` if the move is not legal. */
export function applyMove(position: Position, move: string, index = 0): Position {
  return applyIfLegal(checkPosition(position, "any"), move, index);
}

/** Every legal move; none once the game is over. */
export function legalMoves(position: Position | View): Move[] {
  return uncheckedLegalMoves(inAnyOrder(position));
}

/** Whether the game goes on, or how it ended. */
export function statusOf(position: Position | View): Status {
  return uncheckedStatus(inAnyOrder(position));
}

/** Describes a position without giving away the order of its stock. */
export function snapshotOf(position: Position | View): Snapshot {
  return uncheckedSnapshot(inAnyOrder(position));
}

/** The number of cards on the tableau. */
export function scoreOf(table: Table): number {
  return uncheckedScore({ piles: checkPiles(table) });
}

/** Hides the order of a position's stock. */
export function viewOf(position: Position | View): View {
  return checkView(position, "any");
}

/** Deal N of a position: its undrawn cards in the order in which they lie in deal N. */
export function dealPosition(position: Position | View, deal: number | string): Position {
  return inOrderOf(checkView(position), dealCards(deal));
}

function inAnyOrder(position: Position | View): Position {
  const unseen = (position as View | null)?.unseen;
  return checkPosition(unseen ? { stock: unseen, ...position } : position, "any");
}

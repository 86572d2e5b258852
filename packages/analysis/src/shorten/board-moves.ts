import type { Move, Position } from "@corner-suite/engine";
import { DECK, deckIndexOf } from "@corner-suite/engine/cards";
import { OFF_TABLE } from "@corner-suite/engine/layout";
import { DRAW, makeCardMove, placementOf } from "@corner-suite/engine/notation";
import { Board, type BoardMove, HELD } from "./board.ts";

/** Reads legal moves that win from a position. */
export function boardMovesOf(start: Position, moves: readonly Move[]): BoardMove[] {
  const board = Board.of(start);
  const stock = start.stock.values();
  const steps: BoardMove[] = [];
  let drawn = start.drawn;
  for (const move of moves) {
    const placement = move === DRAW ? null : placementOf(move);
    if (drawn !== null && placement?.card !== drawn) take(deckIndexOf(drawn), OFF_TABLE, true);
    if (placement) take(deckIndexOf(placement.card), placement.pileIndex, placement.card === drawn);
    drawn = placement ? null : (stock.next().value ?? null);
  }
  return steps;

  function take(card: number, pile: number, draws: boolean): void {
    const before = board.under[card];
    board.move(card, pile);
    // A lone card that goes from one empty pile to another has not moved.
    if (board.under[card] !== before) steps.push({ card, onto: board.under[card], draws });
  }
}

/** Writes steps in notation. */
export function inNotation(start: Position, steps: readonly BoardMove[]): Move[] {
  const board = Board.of(start);
  const moves: Move[] = [];
  for (const step of steps) {
    board.play(step);
    if (step.draws && DECK[step.card] !== start.drawn) moves.push(DRAW);
    if (step.onto !== HELD) moves.push(makeCardMove(DECK[step.card], board.tops.indexOf(step.card)));
  }
  return moves;
}

/** The moves that steps take, but for the draws, which every win needs. */
export function countMoves(steps: readonly BoardMove[]): number {
  return steps.reduce((count, step) => count + (step.onto === HELD ? 0 : 1), 0);
}

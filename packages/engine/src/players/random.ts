import { Turn } from "../layout/turn.ts";
import { DRAW, type Move } from "../notation.ts";
import { cardMoves } from "../table.ts";
import type { View } from "../view.ts";
import { keyAfter, type MoveKey, randomSource } from "./move-random.ts";

// Frozen: see docs/internals/players.md.

/** After so many card moves it draws, so that every game ends for certain and not only almost surely. */
const MOST_MOVES_A_TURN = 100;

/** Any legal move, each as likely as the next, until it happens to draw. */
export function randomTurn(view: View, startKey: MoveKey): Move[] {
  const turn = new Turn(view);
  let key = startKey;
  while (!turn.isGameOver && turn.moves.length < MOST_MOVES_A_TURN) {
    const legal: Move[] = turn.view.drawn === null ? [DRAW, ...cardMoves(turn.view)] : cardMoves(turn.view);
    const move = legal[Math.floor(randomSource(key)() * legal.length)];
    if (move === DRAW) break;
    turn.play(move);
    key = keyAfter(key, move);
  }
  return turn.finish();
}

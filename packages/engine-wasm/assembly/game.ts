// The calls about one game. The loader writes the deal to STOCK, then calls startGame, and writes the moves.

import { allocate, resetArena } from "./arena";
import { Outcome } from "./budget";
import { NO_CARD } from "./cards";
import { clearLog, logMove } from "./move-log";
import { countSequences } from "./perft";
import { chooseMoves } from "./players/players";
import { listMoves, MOVE_LIST_BYTES, play, Refusal, refusalOf } from "./rules";
import { solveTable } from "./solve";
import { cardUnder, clearTable, topCard } from "./table";

let history: usize = 0;
let historyLength: i32 = 0;

/** Clears the table, and returns room for the game's moves as u16. */
export function startGame(moveCount: i32): usize {
  resetArena();
  clearLog();
  clearTable();
  historyLength = moveCount;
  history = allocate(2 * moveCount);
  return history;
}

/** Plays the game's moves up to the first illegal one, and returns how many were played. */
export function replay(): i32 {
  for (let index = 0; index < historyLength; index++) {
    const move = <i32>load<u16>(history + 2 * index);
    if (refusalOf(move) !== Refusal.None) return index;
    play(move);
  }
  return historyLength;
}

/** Logs a pile's cards, top first. */
export function logPile(pile: i32): void {
  clearLog();
  for (let card = topCard(pile); card !== NO_CARD; card = cardUnder(card)) logMove(card);
}

export function logLegalMoves(): void {
  clearLog();
  const list = allocate(MOVE_LIST_BYTES);
  const count = listMoves(list);
  for (let index = 0; index < count; index++) logMove(load<u16>(list + 2 * index));
}

export function perft(depth: i32): f64 {
  return <f64>countSequences(depth);
}

export function solve(budget: i32): Outcome {
  return solveTable(budget, true);
}

export function choose(player: i32, seed: f64): void {
  chooseMoves(player, <u64>seed, history, historyLength);
}

// The calls about one game. The loader writes the deal to STOCK, then calls startGame, and writes the moves.

import { allocate, resetArena } from "./arena";
import { Outcome } from "./budget";
import { NO_CARD } from "./cards";
import { clearLog, logMove } from "./move-log";
import { countSequences } from "./perft";
import { playTurn } from "./players/players";
import { keyAfter } from "./players/random";
import { DEAL_BYTES, POSITION_BYTES, Position } from "./position";
import { listMoves, MOVE_LIST_BYTES, play, Refusal, refusalOf, Status, statusOf } from "./rules";
import { solvePosition } from "./solve";

const GAME: Position = changetype<Position>(memory.data(POSITION_BYTES, 16));
export const STOCK: usize = memory.data(DEAL_BYTES, 16);

let history: usize = 0;
let historyLength: i32 = 0;

/** Clears the table, and returns room for the game's moves as u16. */
export function startGame(moveCount: i32): usize {
  resetArena();
  clearLog();
  GAME.start(STOCK);
  historyLength = moveCount;
  history = allocate(2 * moveCount);
  return history;
}

/** Plays the game's moves up to the first illegal one: how many were played << 4 | why the next was refused. */
export function replay(): i32 {
  for (let index = 0; index < historyLength; index++) {
    const move = <i32>load<u16>(history + 2 * index);
    const refusal = refusalOf(GAME, move);
    if (refusal !== Refusal.None) return (index << 4) | refusal;
    play(GAME, move);
  }
  return historyLength << 4;
}

/** Logs the status, the score, the draws, the drawn card and the held cards. */
export function logTable(): void {
  clearLog();
  logMove(statusOf(GAME));
  logMove(GAME.score());
  logMove(GAME.draws);
  logMove(GAME.drawn);
  for (let index = 0; index < GAME.heldCount; index++) logMove(GAME.heldCard(index));
}

/** Logs a pile's cards, top first. */
export function logPile(pile: i32): void {
  clearLog();
  for (let card = GAME.topCard(pile); card !== NO_CARD; card = GAME.cardUnder(card)) logMove(card);
}

export function logLegalMoves(): void {
  clearLog();
  const list = allocate(MOVE_LIST_BYTES);
  const count = listMoves(GAME, list);
  for (let index = 0; index < count; index++) logMove(load<u16>(list + 2 * index));
}

export function perft(depth: i32): f64 {
  return <f64>countSequences(GAME, depth);
}

export function solve(budget: i32): Outcome {
  return solvePosition(GAME, budget, true);
}

export function choose(player: i32, seed: f64): void {
  let key = <u64>seed;
  for (let index = 0; index < historyLength; index++) key = keyAfter(key, load<u16>(history + 2 * index));
  if (statusOf(GAME) === Status.Playing) playTurn(GAME, player, key);
}

// The players make their card moves on the table and never read STOCK: only this file draws.

import { playAndLog } from "../move-log";
import { DRAW, Status, status } from "../rules";
import { expertTurn } from "./expert/expert";
import { WEIGHTS } from "./expert/network";
import { greedyTurn } from "./greedy";
import { keyAfter, randomTurn } from "./random";
import { isLastCardDown } from "./turn";

/** In the order of the reference's FAIR_PLAYER_NAMES. */
enum Player {
  Random,
  Greedy,
  Expert,
}

/** Logs what the player does next. The game's moves so far are `historyLength` u16 at `history`. */
export function chooseMoves(player: Player, seed: u64, history: usize, historyLength: i32): void {
  let key = seed;
  for (let index = 0; index < historyLength; index++) key = keyAfter(key, load<u16>(history + 2 * index));
  if (status() === Status.Playing) playTurn(player, key);
}

/** Plays the table from the start of its deal to the end of the game. */
export function playToEnd(player: Player, seed: u64): void {
  let key = seed;
  while (status() === Status.Playing) key = playTurn(player, key);
}

/** Returns the random player's key for its next turn. */
function playTurn(player: Player, startKey: u64): u64 {
  let key = startKey;
  if (player === Player.Random) key = keyAfter(randomTurn(key), DRAW);
  else if (player === Player.Greedy) greedyTurn();
  else expertTurn();
  if (!isLastCardDown()) playAndLog(DRAW);
  return key;
}

/** Where the loader writes the players' weights. */
export function weightsAddress(): usize {
  return WEIGHTS;
}

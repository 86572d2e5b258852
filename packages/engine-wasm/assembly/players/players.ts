// A player is handed the table and never the stock: only this file draws.

import { drawCard } from "../move-log";
import { Position } from "../position";
import { DRAW, isLastCardDown, Status, statusOf } from "../rules";
import { expertTurn } from "./expert/expert";
import { greedyTurn } from "./greedy";
import { keyAfter, randomTurn } from "./random";

/** In the order of the reference's FAIR_PLAYER_NAMES. */
export enum Player {
  Random,
  Greedy,
  Expert,
}

/** `startKey` is the random player's. */
export function playToEnd(position: Position, player: Player, startKey: u64): i32 {
  let key = startKey;
  while (statusOf(position) === Status.Playing) key = playTurn(position, player, key);
  return position.score();
}

/** Plays and logs a turn of a game that is not over. Returns the random player's key for its next turn. */
export function playTurn(position: Position, player: Player, startKey: u64): u64 {
  let key = startKey;
  if (player === Player.Random) key = keyAfter(randomTurn(position, key), DRAW);
  else if (player === Player.Greedy) greedyTurn(position);
  else expertTurn(position);
  if (!isLastCardDown(position)) drawCard(position);
  return key;
}

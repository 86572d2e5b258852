import type { FairPlayerName } from "../engine.ts";
import type { Move } from "../notation.ts";
import { advance, type Position, uncheckedStatus } from "../position.ts";
import { uncheckedView, type View } from "../view.ts";
import { expertTurn } from "./expert/expert.ts";
import { greedyTurn } from "./greedy.ts";
import { keyAfter, type MoveKey, moveKey } from "./move-random.ts";
import { randomTurn } from "./random.ts";

/** A player's moves in a game that is not over, up to and including its next draw or the game's last move. */
type Player = (view: View, key: MoveKey) => Move[];

const PLAYERS: Readonly<Record<FairPlayerName, Player>> = {
  random: randomTurn,
  greedy: greedyTurn,
  expert: expertTurn,
};

/** What a player does next; nothing once the game is over. */
export function chooseMoves(
  position: Position,
  history: readonly Move[],
  player: FairPlayerName,
  seed: number,
): Move[] {
  return uncheckedStatus(position) === "playing"
    ? PLAYERS[player](uncheckedView(position), moveKey(seed, history))
    : [];
}

/** The last position of a game that the player plays from here on. Its moves are added to `log`. */
export function playToEnd(start: Position, player: FairPlayerName, startKey: MoveKey, log?: Move[]): Position {
  let position = start;
  let key = startKey;
  while (uncheckedStatus(position) === "playing") {
    const moves = PLAYERS[player](uncheckedView(position), key);
    position = moves.reduce(advance, position);
    key = moves.reduce(keyAfter, key);
    log?.push(...moves);
  }
  return position;
}

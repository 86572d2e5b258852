import { inspect } from "node:util";
import {
  applyMove,
  type Card,
  CornerSuiteError,
  IllegalMoveError,
  layoutsWithinReach,
  legalMoves,
  type Move,
  type Position,
  type Reach,
  type Rules,
  statusOf,
  type View,
  viewOf,
} from "@corner-suite/engine";
import { quote } from "@corner-suite/engine/errors";
import { DRAW } from "@corner-suite/engine/notation";
import { keyAfter, type MoveKey, moveKey, randomSource } from "@corner-suite/engine/players/move-random";
import { startPosition } from "@corner-suite/engine/position";

/** What a player of one's own is given beside the view. */
export interface PlayerTools {
  /** The legal moves in the view. */
  readonly legal: readonly Move[];
  /** Like `Math.random`, but seeded from the run's seed and the moves so far. */
  random(): number;
  /** The layouts from which the next card could be drawn, nearest first, each with the moves that lead to it. */
  layoutsWithinReach(view?: View): Iterable<Reach>;
}

/** Chooses the next move, or a list of the next few. It is called again and again until the game is over. */
export type OwnPlayer = (view: View, tools: PlayerTools) => string | readonly string[];

export const MOST_MOVES_BETWEEN_DRAWS = 10_000;

/** Its message goes on from the player's name: "… threw an error". */
export class PlayerFault extends CornerSuiteError {}

/** Plays one game to its end under the reference rules, and calls `onDraw` after every draw. */
export function playOwnGame(
  player: OwnPlayer,
  rules: Rules,
  cards: readonly Card[],
  seed: number,
  onDraw: () => void,
): Position {
  let position = startPosition(rules, cards);
  let key = moveKey(seed);
  let movesSinceDraw = 0;
  while (statusOf(position) === "playing") {
    for (const move of askPlayer(player, position, key)) {
      position = makeMove(position, move);
      key = keyAfter(key, move);
      movesSinceDraw = move === DRAW ? 0 : movesSinceDraw + 1;
      if (move === DRAW) onDraw();
      if (movesSinceDraw > MOST_MOVES_BETWEEN_DRAWS)
        throw new PlayerFault(
          "player-never-ends",
          `never ends its game: it made ${MOST_MOVES_BETWEEN_DRAWS} moves without a draw.`,
        );
    }
  }
  return position;
}

function askPlayer(player: OwnPlayer, position: Position, key: MoveKey): Move[] {
  // A copy, so that a player which sorts or changes what it sees does not change the game.
  const { rules, piles, held } = position;
  const view = { ...viewOf(position), rules: { ...rules }, piles: piles.map((pile) => [...pile]), held: [...held] };
  let answer: unknown;
  try {
    answer = player(view, {
      legal: legalMoves(position),
      random: randomSource(key),
      layoutsWithinReach: (from = view) => layoutsWithinReach(from),
    });
  } catch (error) {
    throw new PlayerFault("player-threw", `threw ${describeThrown(error)}`);
  }
  return movesIn(answer);
}

function movesIn(answer: unknown): Move[] {
  if (typeof answer === "string") return [answer as Move];
  if (Array.isArray(answer) && answer.length > 0) return answer;
  if (answer instanceof Promise) {
    answer.catch(() => {});
    throw new PlayerFault("player-moved-illegally", "returned a promise. A player cannot be async.");
  }
  if (Array.isArray(answer))
    throw new PlayerFault("player-never-ends", 'never ends its game: it returned no moves. To draw, return "d".');
  throw new PlayerFault("player-moved-illegally", `returned ${sketch(answer)}, not a move or a list of moves.`);
}

function makeMove(position: Position, move: Move): Position {
  try {
    return applyMove(position, move);
  } catch (error) {
    if (!(error instanceof IllegalMoveError)) throw error;
    throw new PlayerFault("player-moved-illegally", `made the illegal move ${quote(move)}. ${error.message}`);
  }
}

/** An object's fields tell its author which one it is. */
function sketch(value: unknown): string {
  if (typeof value !== "object" || value === null) return quote(value);
  return inspect(value, { depth: 0, breakLength: Number.POSITIVE_INFINITY, maxArrayLength: 10, maxStringLength: 80 });
}

/** An error on one line, with the place in the player's own code where that is known. */
export function describeThrown(error: unknown): string {
  if (!(error instanceof Error)) return `${sketch(error)}.`;
  const frames = [...(error.stack ?? "").matchAll(/^\s+at .*?(file:\/\/\S*\/|\/\S*\/)([^/\s]+:\d+):\d+\)?$/gm)];
  const ownFolder = new URL(".", import.meta.url).href;
  const place = frames.find(([frame, folder]) => folder !== ownFolder && !/node:|data:|node_modules/.test(frame))?.[2];
  return `${error.name}: ${error.message.replace(/\.$/, "")}${place ? ` (${place})` : ""}.`;
}

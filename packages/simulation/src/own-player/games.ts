import { type BatchResult, type Engine, IllegalMoveError, type Move, type Position } from "@corner-suite/engine";
import { emptyBatchResult } from "@corner-suite/engine/argument-checks";
import { pilesNeededFrom } from "@corner-suite/engine/bound";
import { quote } from "@corner-suite/engine/errors";
import { applyIfLegal } from "@corner-suite/engine/game";
import { explainLoss, writeLoss } from "@corner-suite/engine/loss";
import { DRAW } from "@corner-suite/engine/notation";
import { encodeMove } from "@corner-suite/engine/packed-moves";
import { keyAfter, type MoveKey, moveKey } from "@corner-suite/engine/players/move-random";
import { uncheckedStatus } from "@corner-suite/engine/position";
import { uncheckedScore } from "@corner-suite/engine/table";
import { MOST_MOVES_BETWEEN_DRAWS } from "@corner-suite/protocol/turn";
import { LOST, WON } from "../counting/outcomes.ts";
import { countOf, dealAt } from "../planning/deals.ts";
import { dealerOf, type Setting } from "../planning/setting.ts";
import { type Chunk, extrasFor } from "../running/chunk.ts";
import { PlayerFault, playerError } from "./faults.ts";

/** A player of one's own that is ready to play: a module that is loaded, or a program that runs. */
export interface ReadyPlayer {
  readonly gamesAtOnce: number;
  /** At least one move, not yet checked. What goes wrong is a `PlayerFault`. */
  choose(position: Position, key: MoveKey): Promise<readonly string[]>;
  /** Ends its play after a fault, and gives what there is to add to the message. */
  giveUp(fault: PlayerFault): Promise<string>;
}

interface OwnGame {
  readonly start: Position;
  readonly end: Position;
  readonly moves: readonly Move[];
}

/** Plays a chunk's deals under one setting. `onDraw` gets a deal's place as its game starts, and after every draw. */
export async function playOwnGames(
  player: ReadyPlayer,
  setting: Setting,
  chunk: Chunk,
  engine: Engine,
  onDraw: (place: number) => void,
): Promise<OwnGame[]> {
  const count = countOf(chunk.deals);
  const deal = dealerOf(setting, engine);
  const games: OwnGame[] = [];
  let next = 0;
  let failure: Promise<never> | undefined;

  const fail = async (error: unknown, place: number): Promise<never> => {
    if (!(error instanceof PlayerFault)) throw error;
    const message = error.message + (await player.giveUp(error));
    throw playerError(setting.player, chunk, place, { code: error.code, message });
  };
  const playGames = async (): Promise<void> => {
    for (let place = next++; place < count; place = next++) {
      const start = deal(dealAt(chunk.deals, place));
      // Giving up fails the other games too, so only the first fault is the player's.
      games[place] = await playOwnGame(player, start, setting.seed ?? 0, () => onDraw(place)).catch(
        (error: unknown) => {
          failure ??= fail(error, place);
          return failure;
        },
      );
    }
  };
  await Promise.all(Array.from({ length: player.gamesAtOnce }, playGames));
  return games;
}

/** The games as an engine's batch would give them. */
export function batchOf(games: readonly OwnGame[], setting: Setting, chunk: Chunk, engine: Engine): BatchResult {
  const batch = emptyBatchResult(games.length, extrasFor(chunk, setting));
  for (const [place, { start, end, moves }] of games.entries()) {
    batch.outcomes[place] = uncheckedStatus(end) === "won" ? WON : LOST;
    batch.scores[place] = uncheckedScore(end);
    batch.pilesNeeded[place] = pilesNeededFrom(start);
    if (batch.moves) batch.moves.ends[place] = (batch.moves.ends[place - 1] ?? 0) + moves.length;
    if (batch.losses && batch.outcomes[place] === LOST)
      writeLoss(batch.losses, place, explainLoss(engine, start, moves, { budget: setting.budget ?? undefined }));
  }
  if (!batch.moves) return batch;
  const codes = Uint16Array.from(games.flatMap(({ moves }) => moves.map(encodeMove)));
  return { ...batch, moves: { ...batch.moves, codes } };
}

/** Plays one game to its end under the reference rules. */
export async function playOwnGame(
  player: ReadyPlayer,
  start: Position,
  seed: number,
  onDraw: () => void,
): Promise<OwnGame> {
  const moves: Move[] = [];
  let position = start;
  let key = moveKey(seed);
  let movesSinceDraw = 0;
  onDraw();
  while (uncheckedStatus(position) === "playing") {
    for (const move of (await player.choose(position, key)) as readonly Move[]) {
      position = makeMove(position, move);
      moves.push(move);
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
  return { start, end: position, moves };
}

function makeMove(position: Position, move: string): Position {
  try {
    return applyIfLegal(position, move);
  } catch (error) {
    if (!(error instanceof IllegalMoveError)) throw error;
    throw new PlayerFault("player-moved-illegally", `made the illegal move ${quote(move)}. ${error.message}`);
  }
}

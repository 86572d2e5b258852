// The way to play a chunk that needs more than a batch gives: a player of one's own, the losses, or the moves.
import { explainLoss, reasonForLoss } from "@corner-suite/analysis/loss";
import {
  createRecord,
  type Engine,
  type FairPlayerName,
  type Move,
  OUTCOMES,
  type Position,
} from "@corner-suite/engine";
import { futureKey, keyAfter, moveKey } from "@corner-suite/engine/players/move-random";
import { randomTurn } from "@corner-suite/engine/players/random";
import { advance, uncheckedStatus } from "@corner-suite/engine/position";
import { uncheckedView } from "@corner-suite/engine/view";
import type { GameLoss } from "../counting/loss-totals.ts";
import { LOST, WON } from "../counting/setting-totals.ts";
import { countOf, type DealName, type Deals, dealAt } from "../planning/deals.ts";
import { dealerOf, isSolver, type Setting } from "../planning/setting.ts";
import { batchPlayerOf, type Chunk, type ChunkResult, type Games, needsGames, type Played, resultOf } from "./chunk.ts";

/** `playOwn` gives nothing for a setting whose player is built in. */
export async function playGameByGame(
  chunk: Chunk,
  engine: Engine,
  playOwn?: (setting: Setting) => Promise<Games> | undefined,
): Promise<ChunkResult> {
  const played: Played[] = [];
  const saved: string[][] = Array.from({ length: chunk.wantsGames ? countOf(chunk.deals) : 0 }, () => []);
  for (const setting of chunk.settings) {
    const began = performance.now();
    const games = (await playOwn?.(setting)) ?? builtInGames(engine, setting, chunk.deals);
    const deal = dealerOf(setting, engine);
    const losses: (GameLoss | null)[] = [];
    for (const [place, outcome] of needsGames(chunk) ? games.batch.outcomes.entries() : []) {
      const name = dealAt(chunk.deals, place);
      const start = deal(name);
      const isExplained = setting.losses && outcome === LOST;
      const moves = isExplained || chunk.wantsGames ? games.movesOf(place, start) : [];
      losses.push(isExplained ? lossOf(engine, setting, start, moves) : null);
      saved[place]?.push(savedGame(setting, name, outcome, moves));
    }
    played.push({ batch: games.batch, seconds: (performance.now() - began) / 1000, ...(setting.losses && { losses }) });
  }
  return { ...resultOf(chunk, played), games: saved.flat().join("") };
}

/** A batch gives no moves, so a game whose moves are asked for is played again. */
function builtInGames(engine: Engine, setting: Setting, deals: Deals): Games {
  const batch = batchPlayerOf(engine)(setting, deals);
  const movesOf: Games["movesOf"] = (place, start) => {
    if (!isSolver(setting)) return fairMoves(engine, setting, dealAt(deals, place), start);
    return batch.outcomes[place] === WON ? engine.solve(start, { budget: setting.budget ?? undefined }).moves : [];
  };
  return { batch, movesOf };
}

function fairMoves(engine: Engine, setting: Setting, deal: DealName, start: Position): Move[] {
  const player = setting.player as FairPlayerName;
  const seed = setting.seed ?? 0;
  const moves: Move[] = [];
  let key = setting.position === undefined ? moveKey(seed) : futureKey(seed, deal as number);
  for (let position = start; uncheckedStatus(position) === "playing"; ) {
    // An engine knows no moves before a position, and the random player's choice depends on them.
    const turn = player === "random" ? randomTurn(uncheckedView(position), key) : engine.choose(position, player);
    if (player === "random") key = turn.reduce(keyAfter, key);
    position = turn.reduce(advance, position);
    moves.push(...turn);
  }
  return moves;
}

function lossOf(engine: Engine, setting: Setting, start: Position, moves: readonly Move[]): GameLoss {
  if (isSolver(setting)) return reasonForLoss(start);
  return explainLoss(engine, start, moves, { budget: setting.budget ?? undefined });
}

function savedGame({ rules, piles, player }: Setting, deal: DealName, outcome: number, moves: readonly Move[]): string {
  const record = createRecord(typeof deal === "number" ? deal : deal.split(" "), { rules, piles });
  return `${JSON.stringify({ ...record, moves, player, result: OUTCOMES[outcome] })}\n`;
}

import type { BatchResult, Engine, Move, PlayerName, Position } from "@corner-suite/engine";
import { countLosses } from "../counting/loss-totals.ts";
import { countPair } from "../counting/pair-totals.ts";
import { countBatch } from "../counting/setting-totals.ts";
import { emptyTotals, mergeTotals, type Totals } from "../counting/totals.ts";
import { cardsOf, countOf, type Deals, isRange, sliceDeals } from "../planning/deals.ts";
import { isSolver, pairsOf, type Setting, startingView } from "../planning/setting.ts";
import { type RowSource, rowsOf } from "../storage/rows.ts";

/** Consecutive deals of a run, with all that it takes to play them. */
export interface Chunk {
  /** The place of the first deal in the run, counting from 0. */
  readonly start: number;
  readonly deals: Deals;
  readonly settings: readonly Setting[];
  readonly wantsRows: boolean;
  readonly wantsGames?: boolean;
}

/** Playing it makes a worker start and load its engine. */
export const EMPTY_CHUNK: Chunk = { start: 0, deals: [], settings: [], wantsRows: false };

export interface ChunkResult {
  readonly totals: Totals;
  /** The CSV rows, or nothing if they were not wanted. */
  readonly rows: string;
  /** The same for the saved games, one a line. */
  readonly games: string;
}

/** Plays some deals under one setting. */
export type BatchPlayer = (setting: Setting, deals: Deals) => BatchResult;

/** A chunk's games under one setting. */
export interface Games {
  readonly batch: BatchResult;
  movesOf(place: number, start: Position): readonly Move[];
}

/** What is counted of them. */
export interface Played extends RowSource {
  readonly seconds: number;
}

/** Keeps a chunk's memory flat however many deals it has. */
const GAMES_IN_A_BATCH = 8192;

/** Plays the built-in players on an engine. */
export function batchPlayerOf(engine: Engine): BatchPlayer {
  return (setting, deals): BatchResult =>
    engine.runBatch({
      rules: setting.rules,
      piles: setting.piles,
      player: setting.player as PlayerName,
      budget: setting.budget ?? undefined,
      seed: setting.seed ?? undefined,
      position: startingView(setting),
      deals: isRange(deals) ? deals : deals.map((deal) => cardsOf(deal, engine)),
    });
}

/** Whether a chunk asks for more than batches give. */
export function needsGames({ settings, wantsGames }: Chunk): boolean {
  return wantsGames === true || settings.some(({ losses }) => losses);
}

/** Plays a chunk that does not. */
export function playChunk(chunk: Chunk, play: BatchPlayer): ChunkResult {
  const { start, settings } = chunk;
  const count = countOf(chunk.deals);
  const step = Math.ceil(GAMES_IN_A_BATCH / settings.length);
  let totals = emptyTotals(settings);
  let rows = "";
  for (let done = 0; done < count; done += step) {
    const deals = sliceDeals(chunk.deals, done, Math.min(step, count - done));
    const played = settings.map((setting) => {
      const began = performance.now();
      return { batch: play(setting, deals), seconds: (performance.now() - began) / 1000 };
    });
    const part = resultOf({ ...chunk, start: start + done, deals }, played);
    totals = mergeTotals(totals, part.totals);
    rows += part.rows;
  }
  return { totals, rows, games: "" };
}

/** Counts a chunk, given what each of its settings played. */
export function resultOf(chunk: Chunk, played: readonly Played[]): Omit<ChunkResult, "games"> {
  const { start, deals, settings, wantsRows } = chunk;
  const totals = {
    deals: countOf(deals),
    settings: played.map(({ batch, losses }, index) => ({
      ...countBatch(batch, start, isSolver(settings[index])),
      ...(losses && { losses: countLosses(losses) }),
    })),
    pairs: pairsOf(settings).map(([later, earlier]) => countPair(played[later].batch, played[earlier].batch)),
    threadSeconds: played.map(({ seconds }) => seconds),
  };
  return { totals, rows: wantsRows ? rowsOf(deals, settings, played) : "" };
}

/** Names a chunk's deals in a message. */
export function rangeInWords({ start, deals }: Chunk): string {
  const count = countOf(deals);
  const first = isRange(deals) ? deals.from : start + 1;
  const range = count === 1 ? `deal ${first}` : `deals ${first} to ${first + (count - 1)}`;
  return isRange(deals) ? range : `${range} of the list`;
}

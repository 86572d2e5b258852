import type { Batch, BatchResult, Engine } from "@corner-suite/engine";
import * as v from "valibot";
import { countPair } from "../counting/pair-totals.ts";
import { countBatch } from "../counting/setting-totals.ts";
import { emptyTotals, mergeTotals, type Totals } from "../counting/totals.ts";
import { findingsOf } from "../findings/findings.ts";
import { countOf, isRange, sliceDeals } from "../planning/deals.ts";
import { gameOf, isSolver, pairsOf, SETTING, type Setting } from "../planning/setting.ts";
import { COUNT, listOf } from "../shapes.ts";
import { ByteWriter } from "../writing/bytes.ts";
import { putGames } from "../writing/games.ts";
import { type Examined, putRows } from "../writing/rows.ts";
import { playBatch } from "./batch.ts";

export const CHUNK = v.object({
  /** The place of the first deal in the run, counting from 0. */
  start: v.pipe(COUNT, v.safeInteger()),
  deals: v.union([v.object({ from: COUNT, count: COUNT }), listOf(v.union([COUNT, v.string()]))]),
  settings: listOf<Setting>(SETTING),
  wantsRows: v.boolean(),
  wantsGames: v.optional(v.boolean()),
});

/** Consecutive deals of a run, with all that it takes to play them. */
export type Chunk = v.InferOutput<typeof CHUNK>;

/** Playing it makes a worker start and load its engine. */
export const EMPTY_CHUNK: Chunk = { start: 0, deals: [], settings: [], wantsRows: false };

export interface ChunkResult {
  readonly totals: Totals;
  /** The CSV rows, or nothing if they were not wanted. */
  readonly rows: Uint8Array;
  /** The same for the saved games. */
  readonly games: Uint8Array;
}

/** What the players of one's own made of a whole chunk, and in how many seconds. */
export type OwnBatches = ReadonlyMap<Setting, { readonly batch: BatchResult; readonly seconds: number }>;

/** Keeps a chunk's memory flat however many deals it has. */
const GAMES_IN_A_BATCH = 8192;

const rows = new ByteWriter();
const games = new ByteWriter();

export function playChunk(chunk: Chunk, engine: Engine, own?: OwnBatches): ChunkResult {
  const count = countOf(chunk.deals);
  const step = own ? count : Math.ceil(GAMES_IN_A_BATCH / chunk.settings.length);
  let totals = emptyTotals(chunk.settings);
  rows.end = games.end = 0;
  for (let done = 0; done < count; done += step) {
    const deals = sliceDeals(chunk.deals, done, Math.min(step, count - done));
    totals = mergeTotals(totals, playPart({ ...chunk, start: chunk.start + done, deals }, engine, own));
  }
  return { totals, rows: rows.written(), games: games.written() };
}

/** What a chunk needs of a setting's batch beyond its outcomes. */
export function extrasFor({ wantsGames }: Chunk, setting: Setting): Partial<Batch> {
  return Object.assign(
    { keepMoves: wantsGames },
    ...findingsOf(setting).map(([, found]) => found.extrasFor?.(setting)),
  );
}

function playPart(chunk: Chunk, engine: Engine, own: OwnBatches | undefined): Totals {
  const { start, deals, settings } = chunk;
  const threadSeconds = settings.map((setting) => own?.get(setting)?.seconds ?? 0);
  const timed = <Value>(index: number, work: () => Value): Value => {
    const began = performance.now();
    const value = work();
    threadSeconds[index] += (performance.now() - began) / 1000;
    return value;
  };
  const solved: Record<string, BatchResult> = {};
  const batches = settings.map((setting, index) => {
    const batch =
      own?.get(setting)?.batch ?? timed(index, () => playBatch(engine, setting, deals, extrasFor(chunk, setting)));
    if (isSolver(setting)) solved[gameOf(setting)] = batch;
    return batch;
  });
  const examined = settings.map((setting, index): Examined => {
    const played = { engine, setting, deals, batch: batches[index] };
    const solve = (): BatchResult => {
      solved[gameOf(setting)] ??= playBatch(engine, { ...setting, player: "solver" }, deals, { best: setting.best });
      return solved[gameOf(setting)];
    };
    const figures = timed(index, () => findingsOf(setting).map(([name, found]) => [name, found.find(played, solve)]));
    return { ...played, figures: Object.fromEntries(figures) };
  });
  if (chunk.wantsRows) putRows(rows, examined);
  if (chunk.wantsGames) putGames(games, examined);
  return {
    deals: countOf(deals),
    settings: examined.map((one) => ({
      ...countBatch(one.batch, start, isSolver(one.setting)),
      ...Object.fromEntries(
        findingsOf(one.setting).map(([name, found]) => [name, found.count(one.figures[name], one)]),
      ),
    })),
    pairs: pairsOf(settings).map(([later, earlier]) => countPair(examined[later].batch, examined[earlier].batch)),
    threadSeconds,
  };
}

/** Names a chunk's deals in a message. */
export function rangeInWords({ start, deals }: Chunk): string {
  const count = countOf(deals);
  const first = isRange(deals) ? deals.from : start + 1;
  const range = count === 1 ? `deal ${first}` : `deals ${first} to ${first + (count - 1)}`;
  return isRange(deals) ? range : `${range} of the list`;
}

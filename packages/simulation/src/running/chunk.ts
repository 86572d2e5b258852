import type { BatchResult, Engine, PlayerName } from "@corner-suite/engine";
import { countPair } from "../counting/pair-totals.ts";
import { countBatch } from "../counting/setting-totals.ts";
import { emptyTotals, mergeTotals, type Totals } from "../counting/totals.ts";
import { cardsOf, countOf, type Deals, isRange, sliceDeals } from "../planning/deals.ts";
import { pairsOf, type Setting } from "../planning/setting.ts";
import { rowsOf } from "../storage/rows.ts";

/** Consecutive deals of a run, with all that it takes to play them. */
export interface Chunk {
  /** The place of the first deal in the run, counting from 0. */
  readonly start: number;
  readonly deals: Deals;
  readonly settings: readonly Setting[];
  readonly wantsRows: boolean;
}

/** Playing it makes a worker start and load its engine. */
export const EMPTY_CHUNK: Chunk = { start: 0, deals: [], settings: [], wantsRows: false };

export interface ChunkResult {
  readonly totals: Totals;
  /** The CSV rows, or nothing if they were not wanted. */
  readonly rows: string;
}

/** Plays some deals under one setting. `start` is the place of the first in the run. */
export type BatchPlayer = (setting: Setting, deals: Deals, start: number) => BatchResult;

/** Keeps a chunk's memory flat however many deals it has. */
const GAMES_IN_A_BATCH = 8192;

/** Plays the built-in players on an engine. */
export function batchPlayerOf(engine: Engine): BatchPlayer {
  return ({ rules, piles, player, budget, seed }, deals): BatchResult =>
    engine.runBatch({
      rules,
      piles,
      player: player as PlayerName,
      budget: budget ?? undefined,
      seed: seed ?? undefined,
      deals: isRange(deals) ? deals : deals.map((deal) => cardsOf(deal, engine)),
    });
}

export function playChunk({ start, deals, settings, wantsRows }: Chunk, play: BatchPlayer): ChunkResult {
  const count = countOf(deals);
  const step = Math.ceil(GAMES_IN_A_BATCH / settings.length);
  const pairs = pairsOf(settings);
  let totals = emptyTotals(settings);
  let rows = "";
  for (let done = 0; done < count; done += step) {
    const some = sliceDeals(deals, done, Math.min(step, count - done));
    const threadSeconds: number[] = [];
    const batches = settings.map((setting) => {
      const began = performance.now();
      const batch = play(setting, some, start + done);
      threadSeconds.push((performance.now() - began) / 1000);
      return batch;
    });
    totals = mergeTotals(totals, {
      deals: countOf(some),
      settings: batches.map((batch, index) => countBatch(batch, start + done, settings[index].player === "solver")),
      pairs: pairs.map(([later, earlier]) => countPair(batches[later], batches[earlier])),
      threadSeconds,
    });
    if (wantsRows) rows += rowsOf(some, settings, batches);
  }
  return { totals, rows };
}

/** Names a chunk's deals in a message. */
export function rangeInWords({ start, deals }: Chunk): string {
  const count = countOf(deals);
  const first = isRange(deals) ? deals.from : start + 1;
  const range = count === 1 ? `deal ${first}` : `deals ${first} to ${first + (count - 1)}`;
  return isRange(deals) ? range : `${range} of the list`;
}

import { totalOf } from "../counting/counts.ts";
import { countOf, isRange, sliceDeals } from "../planning/deals.ts";
import { unlessAborted } from "./abort.ts";
import type { Chunk, ChunkResult } from "./chunk.ts";
import { ChunkSizer } from "./chunk-sizer.ts";

/** Where chunks run: threads, web workers or a queue. */
export interface ChunkRunner {
  /** How long a chunk should take, for its messages to cost next to nothing. */
  readonly chunkSeconds: number;
  /** How many chunks can be played at once just now; at least 1. */
  threads(): number;
  run(chunk: Chunk): Promise<ChunkResult>;
}

/** The `chunkSeconds` of threads and of web workers. */
export const LOCAL_CHUNK_SECONDS = 0.05;

/** One chunk to play and one to go on with, so that no thread waits for a message. */
const RUNNING_PER_THREAD = 2;
/** How far the other threads may get ahead of one slow chunk. Their results wait in memory. */
const WINDOW_PER_THREAD = 128;
const MOST_ROWS_IN_A_CHUNK = 100_000;
const ROWS_IN_A_GAME = 50;
const MOST_ROWS_WAITING = 4_000_000;
/** A listed deal is spelled out in every message. */
const MOST_LISTED_IN_A_CHUNK = 2000;
const MOST_DEALS_IN_A_CHUNK = 10_000_000;

/** The memory that one deal's lines take, in rows of the CSV. */
function rowsPerDealOf({ settings, wantsRows, wantsGames }: Chunk): number {
  return settings.length * (Number(wantsRows) + (wantsGames ? ROWS_IN_A_GAME : 0));
}

/** The most deals that a chunk like this one may have, whatever its speed. */
export function largestChunk(chunk: Chunk): number {
  const most = isRange(chunk.deals) ? MOST_DEALS_IN_A_CHUNK : MOST_LISTED_IN_A_CHUNK;
  return Math.min(most, Math.ceil(MOST_ROWS_IN_A_CHUNK / rowsPerDealOf(chunk)));
}

/**
 * Cuts `whole` into chunks, keeps the runner busy with a bounded number of them, and yields their results in deal order.
 * An abort ends it early, without an error.
 */
export async function* playInOrder(
  runner: ChunkRunner,
  whole: Chunk,
  signal?: AbortSignal,
): AsyncGenerator<ChunkResult> {
  const window = new ChunkWindow(runner, whole);
  try {
    while (!signal?.aborted && !window.isDone()) {
      const result = await unlessAborted(window.takeOldest(), signal);
      if (result !== undefined) yield result;
    }
  } finally {
    window.stop();
  }
}

/** The chunks that have been sent and whose results have not been taken. */
class ChunkWindow {
  private readonly sizer: ChunkSizer;
  private readonly results: Promise<ChunkResult>[] = [];
  private dealsSent = 0;
  private dealsTaken = 0;
  private running = 0;
  private isStopped = false;

  constructor(
    private readonly runner: ChunkRunner,
    private readonly whole: Chunk,
  ) {
    this.sizer = new ChunkSizer(runner.chunkSeconds);
  }

  isDone(): boolean {
    return this.dealsTaken === countOf(this.whole.deals);
  }

  async takeOldest(): Promise<ChunkResult> {
    this.fill();
    const result = await this.results[0];
    this.results.shift();
    this.dealsTaken += result.totals.deals;
    return result;
  }

  stop(): void {
    this.isStopped = true;
  }

  private fill(): void {
    const { whole, runner, sizer } = this;
    const total = countOf(whole.deals);
    while (!this.isStopped && this.dealsSent < total && this.hasRoom()) {
      const wanted = sizer.next(total - this.dealsSent, runner.threads());
      const count = Math.min(wanted, largestChunk(whole));
      const deals = sliceDeals(whole.deals, this.dealsSent, count);
      const result = runner.run({ ...whole, start: whole.start + this.dealsSent, deals });
      result.then(
        (finished) => this.goOnAfter(finished),
        () => this.stop(),
      );
      this.results.push(result);
      this.dealsSent += count;
      this.running++;
    }
  }

  private goOnAfter({ totals }: ChunkResult): void {
    this.running--;
    this.sizer.record(totals.deals, totalOf(totals.threadSeconds));
    this.fill();
  }

  private hasRoom(): boolean {
    const mostRunning = this.runner.threads() * RUNNING_PER_THREAD;
    const mostRows = Math.max(MOST_ROWS_WAITING, mostRunning * MOST_ROWS_IN_A_CHUNK);
    return (
      this.running < mostRunning &&
      this.results.length < this.runner.threads() * WINDOW_PER_THREAD &&
      (this.dealsSent - this.dealsTaken) * rowsPerDealOf(this.whole) < mostRows
    );
  }
}

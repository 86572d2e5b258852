import type { Chunk, ChunkResult } from "./chunk.ts";
import { ChunkSizer } from "./chunk-sizer.ts";
import { countOf, isRange, sliceDeals } from "./deals.ts";
import { allThreadSeconds } from "./totals.ts";

/** Where chunks run: threads, web workers or a queue. */
export interface ChunkRunner {
  /** How long a chunk should take, for its messages to cost next to nothing. */
  readonly chunkSeconds: number;
  /** How many chunks can be played at once just now; at least 1. */
  threads(): number;
  run(chunk: Chunk): Promise<ChunkResult>;
}

/** One chunk to play and one to go on with, so that no thread waits for a message. */
const RUNNING_PER_THREAD = 2;
/** How far the other threads may get ahead of one slow chunk. Their results wait in memory. */
const WINDOW_PER_THREAD = 128;
const MOST_ROWS_IN_A_CHUNK = 100_000;
const MOST_ROWS_WAITING = 4_000_000;
/** A listed deal is spelled out in every message and row. */
const MOST_LISTED_IN_A_CHUNK = 2000;

/**
 * Cuts `whole` into chunks, keeps the runner busy with a bounded number of them, and yields their results in deal order.
 * An abort ends it early, without an error.
 */
export async function* playInOrder(
  runner: ChunkRunner,
  whole: Chunk,
  signal?: AbortSignal,
): AsyncGenerator<ChunkResult> {
  const total = countOf(whole.deals);
  const sizer = new ChunkSizer(runner.chunkSeconds);
  const window: Promise<ChunkResult>[] = [];
  const rowsPerDeal = whole.wantsRows ? whole.settings.length : 0;
  const largest = Math.min(
    Math.ceil(MOST_ROWS_IN_A_CHUNK / rowsPerDeal),
    isRange(whole.deals) ? total : MOST_LISTED_IN_A_CHUNK,
  );
  let [sent, yielded, running, stopped] = [0, 0, 0, false];

  const hasRoom = (): boolean =>
    running < runner.threads() * RUNNING_PER_THREAD &&
    window.length < runner.threads() * WINDOW_PER_THREAD &&
    (sent - yielded) * rowsPerDeal <
      Math.max(MOST_ROWS_WAITING, runner.threads() * RUNNING_PER_THREAD * MOST_ROWS_IN_A_CHUNK);
  const finish = ({ totals }: ChunkResult): void => {
    running--;
    sizer.record(totals.deals, allThreadSeconds(totals));
    fill();
  };
  const stop = (): void => {
    stopped = true;
  };
  function fill(): void {
    while (!stopped && !signal?.aborted && sent < total && hasRoom()) {
      const count = Math.min(sizer.next(total - sent, runner.threads()), largest);
      const result = runner.run({ ...whole, start: whole.start + sent, deals: sliceDeals(whole.deals, sent, count) });
      result.then(finish, stop);
      window.push(result);
      sent += count;
      running++;
    }
  }

  try {
    for (fill(); window.length > 0; fill()) {
      const result = await unlessAborted(window[0], signal);
      if (result === undefined) return;
      window.shift();
      yielded += result.totals.deals;
      yield result;
    }
  } finally {
    stop();
  }
}

/** The promise's value, or undefined as soon as the signal aborts. */
export function unlessAborted<T>(promise: Promise<T>, signal?: AbortSignal): Promise<T | undefined> {
  return new Promise((resolve, reject) => {
    const abort = (): void => resolve(undefined);
    if (signal?.aborted) abort();
    signal?.addEventListener("abort", abort, { once: true });
    promise.then(resolve, reject).finally(() => signal?.removeEventListener("abort", abort));
  });
}

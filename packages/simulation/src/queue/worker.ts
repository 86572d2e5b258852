import { once, setMaxListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { InputError } from "@corner-suite/engine";
import { quote } from "@corner-suite/engine/errors";
import { plural } from "@corner-suite/report/wording";
import { type Job, UnrecoverableError, WaitingError, Worker } from "bullmq";
import type { Redis } from "ioredis";
import {
  givenOptions,
  parseOptions,
  TLS_OPTIONS,
  WORKER_OPTIONS,
  type WorkerOptions,
  type WorkerSummary,
} from "../options.ts";
import { unlessAborted } from "../running/abort.ts";
import { rangeInWords } from "../running/chunk.ts";
import { ThreadPool, threadsFor } from "../running/threads/pool.ts";
import { addressOf, type RedisAddress } from "./address.ts";
import { connect } from "./connection.ts";
import { type ChunkJob, parseJob, stringifyReply } from "./job.ts";
import { PREFIX, QUEUE_NAME, RELEASE, repliesKey } from "./names.ts";
import { announce, leave, newPeer, type Peer } from "./peers.ts";
import { faultInWords, redisFailure } from "./server-faults.ts";

/** Longer than BullMQ blocks while it waits for a job. */
const SILENCE_SECONDS = 15;
const ANNOUNCE_MS = 1000;
/** How often dead workers' chunks are looked for. One worker's look puts off everyone's, so it is the same for all. */
const STALLED_CHECK_MS = 1000;
const LEAVE_MS = 2000;
/** How many workers may die with one chunk before the chunk is blamed. */
const MOST_DEATHS = 10;
/** A reply that nobody has read by then belongs to a submitter that is gone. */
const REPLY_KEPT_SECONDS = 600;

export async function serveQueue(given: WorkerOptions): Promise<WorkerSummary> {
  const table = { ...WORKER_OPTIONS, ...TLS_OPTIONS };
  const options = parseOptions(givenOptions(given, table), table);
  const address = await addressOf(options);
  const notify = options.onNotice ?? ((): void => {});
  const ended = new AbortController();
  const redis = await connect(address, SILENCE_SECONDS, notify, ended.signal);
  const pool = new ThreadPool(threadsFor(options.workers));
  try {
    await pool.prepare("wasm");
    const worker = new QueueWorker(redis, address, pool, notify);
    return await worker.serve(options.lockSeconds, options.signal ?? new AbortController().signal);
  } finally {
    ended.abort();
    await pool.close();
  }
}

/** Plays the queue's chunks on threads, which leaves the event loop free to keep their locks. */
class QueueWorker {
  private readonly self: Peer;
  private readonly leaving = new AbortController();
  private readonly summary = { chunks: 0, deals: 0 };
  private submitters: readonly Peer[] = [];
  private lastTrouble = "";

  constructor(
    private readonly redis: Redis,
    private readonly address: RedisAddress,
    private readonly pool: ThreadPool,
    private readonly notify: (message: string) => void,
  ) {
    this.self = newPeer("worker", pool.size);
    setMaxListeners(0, this.leaving.signal);
  }

  async serve(lockSeconds: number, signal: AbortSignal): Promise<WorkerSummary> {
    const { redis, address, pool } = this;
    const first = await unlessAborted(announce(redis, this.self), signal).catch((error: unknown) => {
      throw redisFailure(address, error, "Check the server and the URL.");
    });
    if (first === undefined) return this.summary;
    const worker = this.startWorker(lockSeconds * 1000);
    this.notify(
      `Connected to ${address.label} with ${plural(pool.size, "thread")}, as version ${RELEASE}. Waiting for work.`,
    );
    this.meet(first);
    this.watchConnection();
    this.keepAnnouncing();
    if (!signal.aborted) await once(signal, "abort");
    const closing = worker.close(redis.status !== "ready");
    this.leaving.abort();
    await Promise.race([
      Promise.allSettled([closing, leave(redis, this.self)]),
      sleep(LEAVE_MS, undefined, { ref: false }),
    ]);
    return this.summary;
  }

  private startWorker(lockMs: number): Worker {
    const worker = new Worker(QUEUE_NAME, (job, token) => this.process(job, token), {
      connection: this.redis,
      prefix: PREFIX,
      concurrency: this.pool.size,
      lockDuration: Math.round(lockMs),
      lockRenewTime: Math.round(lockMs / 4),
      stalledInterval: STALLED_CHECK_MS,
      skipVersionCheck: true,
      maxStalledCount: MOST_DEATHS,
      runRetryDelay: ANNOUNCE_MS,
    });
    return worker.on("error", (error) => this.reportTrouble(error));
  }

  private async process(job: Job, token: string | undefined): Promise<void> {
    const { submitter, engine, chunk } = this.check(job);
    const result = await unlessAborted(this.pool.run({ engine, chunk }), this.leaving.signal).catch((error: Error) => {
      this.notify(`Failed on ${rangeInWords(chunk)}: ${error.message}`);
      throw error;
    });
    if (result === undefined) {
      await job.moveToWait(token);
      throw new WaitingError();
    }
    // Not as the job's return value, which BullMQ would copy into its stream of events, rows and all.
    const key = repliesKey(submitter);
    await Promise.all([
      this.redis.rpush(key, stringifyReply(job.data, result)),
      this.redis.expire(key, REPLY_KEPT_SECONDS),
    ]);
    this.summary.chunks++;
    this.summary.deals += result.totals.deals;
  }

  private check(job: Job): ChunkJob {
    try {
      return parseJob(job.data);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.notify(`Refused the job ${quote(job.id)}. ${error.message}`);
      throw new UnrecoverableError(error.message);
    }
  }

  private async keepAnnouncing(): Promise<void> {
    for (;;) {
      await sleep(ANNOUNCE_MS, undefined, { ref: false });
      if (this.leaving.signal.aborted) return;
      await announce(this.redis, this.self).then(
        (submitters) => this.meet(submitters),
        (error: unknown) => this.reportTrouble(error),
      );
    }
  }

  private meet(submitters: readonly Peer[]): void {
    for (const { id, release } of submitters) {
      if (this.submitters.some((known) => known.id === id)) continue;
      this.notify(
        release === RELEASE
          ? "Working for a new run."
          : `Refusing a run of version ${release}: this worker is version ${RELEASE}. Install the same version on both.`,
      );
    }
    this.submitters = submitters;
  }

  private watchConnection(): void {
    this.redis.once("reconnecting", () => {
      this.notify(`Lost the connection to ${this.address.label}. Trying again until it is back.`);
      this.redis.once("ready", () => {
        this.notify(`Connected to ${this.address.label} again.`);
        this.watchConnection();
      });
    });
  }

  /** Says each kind of trouble once, and leaves a lost connection to `watchConnection`. */
  private reportTrouble(error: unknown): void {
    const reason = faultInWords(this.address, error);
    if (this.redis.status !== "ready" || this.leaving.signal.aborted || reason === this.lastTrouble) return;
    this.lastTrouble = reason;
    this.notify(`Trouble with the queue: ${reason}`);
  }
}

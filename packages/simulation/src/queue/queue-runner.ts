import { setTimeout as sleep } from "node:timers/promises";
import { CornerSuiteError } from "@corner-suite/engine";
import type { EngineName } from "@corner-suite/engine-wasm/engine-names";
import { type JobsOptions, Queue } from "bullmq";
import { unlessAborted } from "../running/abort.ts";
import { type Chunk, type ChunkResult, rangeInWords } from "../running/chunk.ts";
import type { Runner } from "../running/run-loop.ts";
import { type ChunkJob, parseReply, resultFor } from "./job.ts";
import type { Link } from "./link.ts";
import { PREFIX, QUEUE_NAME, RELEASE, repliesKey } from "./names.ts";
import { announce, leave, newPeer } from "./peers.ts";
import { Roster } from "./roster.ts";

const ROUND_MS = 250;
const TIDY_MS = 1000;

const JOB_OPTIONS: JobsOptions = {
  attempts: 3,
  // The pause gives another worker the chance to take a chunk that failed.
  backoff: { type: "fixed", delay: 200 },
  removeOnComplete: true,
  removeOnFail: { age: 3600, count: 1000 },
};

interface Pending {
  readonly chunk: Chunk;
  resolve(result: ChunkResult): void;
  reject(error: unknown): void;
}

/**
 * Runs chunks on the workers of a Redis server. A chunk is pending until its first reply, and later ones are dropped,
 * so each counts once however often it is played.
 */
export class QueueRunner implements Runner {
  readonly chunkSeconds = 0.5;
  private readonly queue: Queue<ChunkJob>;
  private readonly roster: Roster;
  private readonly self = newPeer("submitter", 0);
  /** By the chunk's start, the oldest first. */
  private readonly pending = new Map<number, Pending>();
  private since = Number.POSITIVE_INFINITY;
  private lastSeenMissing: Pending | undefined;
  private ending: unknown;

  constructor(
    private readonly link: Link,
    private readonly engine: EngineName,
    notify: (message: string) => void,
  ) {
    this.roster = new Roster(link.address.label, notify);
    this.queue = new Queue(QUEUE_NAME, {
      connection: link.redis,
      prefix: PREFIX,
      // `connect` has checked the server, and BullMQ's own check would print to the console.
      skipVersionCheck: true,
      defaultJobOptions: JOB_OPTIONS,
      streams: { events: { maxLen: 100 } },
    });
    // The same faults reach the calls that they break.
    this.queue.on("error", () => {});
    this.repeat(() => this.takeReply());
    this.repeat(() => this.doRound().then(() => sleep(ROUND_MS, undefined, { ref: false })));
  }

  threads(): number {
    return Math.max(1, this.roster.threads);
  }

  workingSince(): number {
    return this.since;
  }

  run(chunk: Chunk): Promise<ChunkResult> {
    return new Promise((resolve, reject) => {
      if (this.ending !== undefined) throw this.ending;
      this.pending.set(chunk.start, { chunk, resolve, reject });
      this.submit(chunk).catch((error: unknown) => this.end(error));
    });
  }

  /** Takes back the chunks that no worker has begun, if Redis is there to ask. */
  async close(): Promise<void> {
    const chunks = [...this.pending.values()].map(({ chunk }) => chunk);
    this.end(new CornerSuiteError("closed", "The run has ended."));
    const { redis } = this.link;
    const tidying = chunks.map((chunk): Promise<unknown> => this.queue.remove(this.idOf(chunk)));
    tidying.push(leave(redis, this.self), redis.del(repliesKey(this.self.id)));
    await unlessAborted(this.link.call(Promise.all(tidying)), AbortSignal.timeout(TIDY_MS)).catch(() => {});
  }

  private idOf({ start }: Chunk): string {
    return `${this.self.id}-${start}`;
  }

  private jobOf(chunk: Chunk): ChunkJob {
    return { release: RELEASE, submitter: this.self.id, engine: this.engine, chunk };
  }

  private async submit(chunk: Chunk): Promise<void> {
    await this.link.call(this.queue.add("chunk", this.jobOf(chunk), { jobId: this.idOf(chunk) }));
  }

  private async takeReply(): Promise<void> {
    const popped = await this.link.call(this.link.listener.blpop(repliesKey(this.self.id), 1));
    const reply = popped ? parseReply(popped[1]) : undefined;
    const pending = reply && this.pending.get(reply.start);
    if (!reply || !pending) return;
    const result = resultFor(this.jobOf(pending.chunk), reply);
    if (!result) throw chunkFailure(pending.chunk, "A worker sent the result of other work.");
    this.since = Math.min(this.since, performance.now());
    this.pending.delete(reply.start);
    pending.resolve(result);
  }

  private async doRound(): Promise<void> {
    const workers = await this.link.call(announce(this.link.redis, this.self));
    if (this.ending !== undefined) return;
    this.roster.update(workers);
    if (this.roster.threads > 0) this.since = Math.min(this.since, performance.now());
    const [oldest] = this.pending.values();
    if (oldest !== undefined) await this.lookAfter(oldest);
  }

  /** Results are merged in order, so the oldest chunk is the one that can hold up the run. */
  private async lookAfter(oldest: Pending): Promise<void> {
    const job = await this.link.call(this.queue.getJob(this.idOf(oldest.chunk)));
    if (!this.pending.has(oldest.chunk.start)) return;
    if (job?.finishedOn && job.failedReason) throw chunkFailure(oldest.chunk, job.failedReason);
    // A job that has just finished is gone a moment before its reply is read. One still gone a round later was lost.
    const isLost = job === undefined && this.lastSeenMissing === oldest;
    this.lastSeenMissing = job === undefined && !isLost ? oldest : undefined;
    // The queue ignores those that it still has.
    if (isLost) await Promise.all([...this.pending.values()].map(({ chunk }) => this.submit(chunk)));
  }

  private async repeat(step: () => Promise<void>): Promise<void> {
    while (this.ending === undefined) await step().catch((error: unknown) => this.end(error));
  }

  private end(reason: unknown): void {
    this.ending ??= reason;
    for (const { reject } of this.pending.values()) reject(this.ending);
  }
}

function chunkFailure(chunk: Chunk, reason: string): CornerSuiteError {
  const said = reason.slice(0, 500).replace(/\p{Cc}/gu, " ");
  return new CornerSuiteError("chunk-failed", `The workers could not play ${rangeInWords(chunk)}: ${said}`);
}

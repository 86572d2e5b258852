import { setMaxListeners } from "node:events";
import { CornerSuiteError } from "@corner-suite/engine";
import type { Redis } from "ioredis";
import { unlessAborted } from "../running/abort.ts";
import type { RedisAddress } from "./address.ts";
import { connect } from "./connection.ts";
import { redisFailure } from "./server-faults.ts";

/** A laptop that wakes has a dead socket, and must replace it well within the outage that is borne. */
const SILENCE_SECONDS = 3;
const OUTAGE_SECONDS = 7;
const ADVICE = "When it is back, the same command goes on from what was saved.";

/** A submitter's two connections. It rides out a short outage; after a longer one every call fails. */
export class Link {
  /** For the command that blocks until a reply comes. */
  readonly listener: Redis;
  private readonly timer: NodeJS.Timeout;
  private silentSeconds = 0;

  constructor(
    readonly address: RedisAddress,
    readonly redis: Redis,
    private readonly ended: AbortController,
  ) {
    this.listener = redis.duplicate();
    setMaxListeners(0, this.ended.signal);
    // Seconds are counted, not read from a clock, so that sleep is not taken for an outage.
    this.timer = setInterval(() => {
      if (++this.silentSeconds > OUTAGE_SECONDS)
        this.ended.abort(redisFailure(address, new Error(`no answer in ${OUTAGE_SECONDS} s`), ADVICE));
    }, 1000);
  }

  static async open(address: RedisAddress, notify: (message: string) => void): Promise<Link> {
    const ended = new AbortController();
    return new Link(address, await connect(address, SILENCE_SECONDS, notify, ended.signal), ended);
  }

  /** Waits for some commands, which on their own would wait for ever while Redis is down. */
  async call<T>(commands: Promise<T>): Promise<T> {
    const answer = await unlessAborted(commands, this.ended.signal).catch((error: unknown) => {
      throw error instanceof CornerSuiteError ? error : redisFailure(this.address, error, ADVICE);
    });
    this.ended.signal.throwIfAborted();
    this.silentSeconds = 0;
    return answer as T;
  }

  close(): void {
    clearInterval(this.timer);
    this.ended.abort(new CornerSuiteError("redis-failed", "The connection to Redis has been closed."));
  }
}

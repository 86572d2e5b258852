import type { CornerSuiteError } from "@corner-suite/engine";
import { playerError } from "../../own-player/batch.ts";
import { describeThrown, PlayerFault } from "../../own-player/play.ts";
import { createWatch, LOADING, NOBODY, readWatch } from "../../own-player/watch.ts";
import type { RunSpec } from "../../planning/run-spec.ts";
import type { Chunk, ChunkResult } from "../chunk.ts";
import type { Runner } from "../run-loop.ts";
import { LOCAL_CHUNK_SECONDS } from "../schedule.ts";
import { ThreadPool } from "./pool.ts";

const LOOK_SECONDS = 0.1;
/** Threads that all start at once slow each other down, which is not the player's fault. */
const LEAST_SECONDS_TO_LOAD = 10;

/** Plays a run's chunks on this machine. */
export class ThreadRunner implements Runner {
  readonly chunkSeconds = LOCAL_CHUNK_SECONDS;
  private readonly pool: ThreadPool;
  private readonly spec: RunSpec;
  private readonly playerTimeout: number;

  constructor(spec: RunSpec, threads: number, playerTimeout: number) {
    this.pool = new ThreadPool(threads);
    this.spec = spec;
    this.playerTimeout = playerTimeout;
  }

  prepare(): Promise<void> {
    return this.pool.prepare(this.spec.engine, (chunk) => this.run(chunk));
  }

  threads(): number {
    return this.pool.size;
  }

  workingSince(): number {
    return 0;
  }

  run(chunk: Chunk): Promise<ChunkResult> {
    const { engine, ownPlayers } = this.spec;
    return ownPlayers.length === 0 ? this.pool.run({ engine, chunk }) : this.runWatched(chunk);
  }

  close(): Promise<void> {
    return this.pool.close();
  }

  /** Fails with the deal's name if a player of one's own stops drawing, or takes its thread down. */
  private runWatched(chunk: Chunk): Promise<ChunkResult> {
    const { engine, ownPlayers: sources } = this.spec;
    const watch = createWatch();
    return new Promise((resolve, reject) => {
      // Looks are counted, not timed, so that a machine which sleeps blames nobody.
      let [lastBeats, stillLooks] = [0, 0];
      const timer = setInterval(() => {
        const { beats, player, deal } = readWatch(watch);
        stillLooks = beats === lastBeats && player !== NOBODY ? stillLooks + 1 : 0;
        lastBeats = beats;
        const limit = deal === LOADING ? Math.max(this.playerTimeout, LEAST_SECONDS_TO_LOAD) : this.playerTimeout;
        if (stillLooks * LOOK_SECONDS >= limit) reject(playerError(sources[player], chunk, deal, stuck(deal, limit)));
      }, LOOK_SECONDS * 1000);
      const blame = (error: CornerSuiteError): void => {
        const { player, deal } = readWatch(watch);
        if (error.code !== "thread-failed" || player === NOBODY) reject(error);
        else
          reject(
            playerError(
              sources[player],
              chunk,
              deal,
              new PlayerFault("player-threw", `ended its thread with ${describeThrown(error.cause)}`),
            ),
          );
      };
      this.pool
        .run({ engine, chunk, own: { sources, watch } })
        .then(resolve, blame)
        .finally(() => clearInterval(timer));
    });
  }
}

function stuck(deal: number, seconds: number): PlayerFault {
  const what =
    deal === LOADING
      ? `ran for ${seconds} s without finishing`
      : `never ends its game: it did not draw for ${seconds} s`;
  return new PlayerFault("player-never-ends", `${what}. If it is only slow, raise the player timeout.`);
}

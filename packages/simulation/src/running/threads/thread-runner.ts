import type { CornerSuiteError } from "@corner-suite/engine";
import { GRACE_SECONDS } from "@corner-suite/protocol/child";
import { RunningPrograms } from "../../own-player/dismissal.ts";
import { describeThrown, loadingError, PlayerFault, playerError } from "../../own-player/faults.ts";
import { isProgram } from "../../own-player/source.ts";
import { createWatch, LOADING, NOBODY, readWatch, secondsToLoad } from "../../own-player/watch.ts";
import { countOf } from "../../planning/deals.ts";
import type { RunSpec } from "../../planning/run-spec.ts";
import type { Chunk, ChunkResult } from "../chunk.ts";
import type { Runner } from "../run-loop.ts";
import { LOCAL_CHUNK_SECONDS } from "../schedule.ts";
import { ThreadPool, threadsFor } from "./pool.ts";

const LOOK_SECONDS = 0.1;
/** A program's pipe runs dry toward the end of each chunk, and one that answers in batches needs many games at once. */
const PROGRAM_CHUNK_SECONDS = 2;

/** Plays a run's chunks on this machine. */
export class ThreadRunner implements Runner {
  readonly chunkSeconds: number;
  private readonly pool: ThreadPool;
  private readonly programs = new RunningPrograms();
  /** The chunks of one's own players that are under way, or have failed. */
  private unplayed = 0;

  constructor(private readonly spec: RunSpec) {
    const threads = Math.min(threadsFor(spec.workers), countOf(spec.deals));
    this.pool = new ThreadPool(threads, spec.ownPlayers.length > 0);
    this.chunkSeconds = spec.ownPlayers.some(isProgram) ? PROGRAM_CHUNK_SECONDS : LOCAL_CHUNK_SECONDS;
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

  async run(chunk: Chunk): Promise<ChunkResult> {
    const { engine, ownPlayers } = this.spec;
    if (ownPlayers.length === 0) return this.pool.run({ engine, chunk });
    this.unplayed++;
    const result = await this.runWatched(chunk);
    this.unplayed--;
    return result;
  }

  async close(): Promise<void> {
    if (this.unplayed === 0) await this.programs.dismiss("finish", this.spec.playerTimeout + GRACE_SECONDS);
    else await this.programs.dismiss("stop", GRACE_SECONDS);
    await this.pool.close();
  }

  /** Fails with the deal's name if a module's player stops drawing, or takes its thread down. */
  private runWatched(chunk: Chunk): Promise<ChunkResult> {
    const { engine, ownPlayers: sources, settings, playerTimeout } = this.spec;
    const rules = [...new Set(settings.map((setting) => setting.rules))];
    const watch = createWatch();
    const own = { sources, watch, rules, timeoutSeconds: playerTimeout, channel: this.programs.channel.name };
    return new Promise((resolve, reject) => {
      const blame = (player: number, deal: number, fault: PlayerFault): void => {
        const { name } = sources[player];
        reject(deal === LOADING ? loadingError(name, fault.message) : playerError(name, chunk, deal, fault));
      };
      // Looks are counted, not timed, so that a machine which sleeps blames nobody.
      let [lastBeats, stillLooks] = [0, 0];
      const timer = setInterval(() => {
        const { beats, player, deal } = readWatch(watch);
        stillLooks = beats === lastBeats && player !== NOBODY ? stillLooks + 1 : 0;
        lastBeats = beats;
        const limit = deal === LOADING ? secondsToLoad(playerTimeout) : playerTimeout;
        if (stillLooks * LOOK_SECONDS >= limit) blame(player, deal, stuck(deal, limit));
      }, LOOK_SECONDS * 1000);
      const fail = (error: CornerSuiteError): void => {
        const { player, deal } = readWatch(watch);
        if (error.code !== "thread-failed" || player === NOBODY) reject(error);
        else
          blame(player, deal, new PlayerFault("player-threw", `ended its thread with ${describeThrown(error.cause)}`));
      };
      this.pool
        .run({ engine, chunk, own })
        .then(resolve, fail)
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

import { InputError } from "@corner-suite/engine";
import type { EngineName } from "@corner-suite/engine-wasm/engine-names";
import { digestOf } from "../digest.ts";
import type { RunOptions } from "../options.ts";
import {
  type Checkpoint,
  type CheckpointStore,
  FORMAT_VERSION,
  parseCheckpoint,
  stringifyCheckpoint,
} from "../storage/checkpoint.ts";
import { parseRedisUrl } from "./address.ts";
import { Link } from "./link.ts";
import { runKey } from "./names.ts";
import { QueueRunner } from "./queue-runner.ts";

const KEPT_SECONDS = 30 * 86_400;

/**
 * A run as Redis knows it: a checkpoint, under a key made from all that decides its results. Two commands that submit
 * the same run may overwrite each other's, which does no harm: each is the true sum of the run's first deals.
 */
export class Submission implements CheckpointStore {
  private readonly link: Link;
  private readonly fresh: Checkpoint;
  private readonly key: string;
  private readonly notify: (message: string) => void;

  private constructor(link: Link, fresh: Checkpoint, { out, onNotice }: RunOptions) {
    this.link = link;
    this.fresh = fresh;
    this.key = runKey(digestOf([FORMAT_VERSION, fresh.flags, fresh.revisions, out !== undefined]));
    this.notify = onNotice ?? ((): void => {});
  }

  static async open(url: string, fresh: Checkpoint, options: RunOptions): Promise<Submission> {
    return new Submission(await Link.open(parseRedisUrl(url)), fresh, options);
  }

  async load(): Promise<Checkpoint | undefined> {
    const text = await this.link.call(this.link.redis.get(this.key));
    try {
      return text === null ? undefined : parseCheckpoint(text, this.key, this.fresh.flags);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.notify(`What Redis holds of this run, in ${this.key}, is damaged, so the run starts again.`);
      return undefined;
    }
  }

  async save(checkpoint: Checkpoint): Promise<void> {
    await this.link.call(this.link.redis.set(this.key, stringifyCheckpoint(checkpoint), "EX", KEPT_SECONDS));
  }

  startRunner(engine: EngineName): QueueRunner {
    return new QueueRunner(this.link, engine, this.notify);
  }

  async close(): Promise<void> {
    this.link.close();
  }
}

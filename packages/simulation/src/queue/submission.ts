import { InputError } from "@corner-suite/engine";
import { digestOf } from "../digest.ts";
import type { RunSpec } from "../planning/run-spec.ts";
import {
  type Checkpoint,
  type CheckpointStore,
  firstCheckpoint,
  parseCheckpoint,
  stringifyCheckpoint,
} from "../storage/checkpoint.ts";
import { addressOf } from "./address.ts";
import { Link } from "./link.ts";
import { runKey } from "./names.ts";
import { QueueRunner } from "./queue-runner.ts";

const KEPT_SECONDS = 30 * 86_400;
/** Frozen, like the rest of the key: the runs that earlier releases left in Redis are found by it. */
const KEY_VERSION = 1;

/**
 * A run as Redis knows it: a checkpoint, under a key made from all that decides its results. Two commands that submit
 * the same run may overwrite each other's, which does no harm: each is the true sum of the run's first deals.
 */
export class Submission implements CheckpointStore {
  private constructor(
    private readonly link: Link,
    private readonly spec: RunSpec,
    private readonly key: string,
    private readonly notify: (message: string) => void,
  ) {}

  static async open(spec: RunSpec, notify: (message: string) => void): Promise<Submission> {
    const { flags: used, revisions } = firstCheckpoint(spec);
    const unused = "from deals precision file rules piles player budget seed".split(" ").map((name) => [name, null]);
    const flags = { ...Object.fromEntries(unused), ...used };
    const games = spec.saveGames === undefined ? [] : ["games"];
    const key = runKey(digestOf([KEY_VERSION, flags, revisions, spec.out !== undefined, ...games]));
    return new Submission(await Link.open(await addressOf(spec), notify), spec, key, notify);
  }

  async load(): Promise<Checkpoint | undefined> {
    const text = await this.link.call(this.link.redis.get(this.key));
    try {
      return text === null ? undefined : parseCheckpoint(text, this.key, this.spec);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.notify(`What Redis holds of this run, in ${this.key}, is damaged, so the run starts again.`);
      return undefined;
    }
  }

  async save(checkpoint: Checkpoint): Promise<void> {
    await this.link.call(this.link.redis.set(this.key, stringifyCheckpoint(checkpoint), "EX", KEPT_SECONDS));
  }

  startRunner(): QueueRunner {
    return new QueueRunner(this.link, this.spec.engine, this.notify);
  }

  async close(): Promise<void> {
    this.link.close();
  }
}

import { InputError } from "@corner-suite/engine";
import { digestOf } from "../digest.ts";
import { flagsOf } from "../planning/flags.ts";
import type { RunSpec } from "../planning/run-spec.ts";
import {
  type Checkpoint,
  type CheckpointStore,
  parseCheckpoint,
  type SavedRun,
  stringifyCheckpoint,
} from "../storage/checkpoint.ts";
import type { RowOutputs } from "../storage/run-files.ts";
import { addressOf } from "./address.ts";
import { Link } from "./link.ts";
import { runKey } from "./names.ts";
import { QueueRunner } from "./queue-runner.ts";

const KEPT_SECONDS = 30 * 86_400;
const KEYS_A_SCAN = 10_000;
/** Releases 1.0 and 1.1 made one digest of the flags and their own revisions, so only its content tells whose it is. */
const EARLY_KEY = new RegExp(`^${runKey("[0-9a-f]+")}$`);

/**
 * A run as Redis knows it: a checkpoint, under a key made from its flags and its files of rows. Two commands that
 * submit the same run may overwrite each other's, which does no harm: each is the true sum of the run's first deals.
 */
export class Submission implements CheckpointStore {
  readonly address: string;
  private readonly family: string;
  private readonly key: string;
  private found: Promise<SavedRun[]> | undefined;
  private earlyKey: string | undefined;

  private constructor(
    private readonly link: Link,
    private readonly spec: RunSpec,
    outputs: RowOutputs,
    private readonly notify: (message: string) => void,
  ) {
    // Later releases must find this key, so it owes nothing to the flags' order, or to those that the run does not use.
    const flags = Object.entries(flagsOf(spec)).flatMap(([name, value]) => (value == null ? [] : `${name}=${value}`));
    this.family = runKey(`${digestOf(flags.sort())}:`);
    this.key = this.family + digestOf([...outputs].map(([kind, { path }]) => [kind, path]));
    this.address = `${link.address.label} ${this.key}`;
  }

  static async open(spec: RunSpec, outputs: RowOutputs, notify: (message: string) => void): Promise<Submission> {
    return new Submission(await Link.open(await addressOf(spec), notify), spec, outputs, notify);
  }

  /** The runs that may be this one, or have rows that no note protects. The likeliest come first. */
  savedRuns(): Promise<SavedRun[]> {
    this.found ??= this.findRuns();
    return this.found;
  }

  private async findRuns(): Promise<SavedRun[]> {
    const keys = new Set<string>();
    let cursor = "0";
    do {
      const [next, found] = await this.link.call(
        this.link.redis.scan(cursor, "MATCH", runKey("*"), "COUNT", KEYS_A_SCAN),
      );
      for (const key of found) if (key.startsWith(this.family) || EARLY_KEY.test(key)) keys.add(key);
      cursor = next;
    } while (cursor !== "0");
    const runs = (await Promise.all([...keys].map((key) => this.load(key)))).flat();
    const rankOf = ({ address, checkpoint }: SavedRun): number =>
      address === this.address ? Number.MAX_SAFE_INTEGER : checkpoint.totals.deals;
    return runs.sort((a, b) => rankOf(b) - rankOf(a));
  }

  /** An early release's copy of the checkpoint that this run goes on from is moved, or it would stay unfinished. */
  async takeOver({ checkpoint: { seconds, totals } }: SavedRun): Promise<void> {
    const keys = (await this.savedRuns())
      .filter(({ checkpoint }) => checkpoint.seconds === seconds && checkpoint.totals.deals === totals.deals)
      .flatMap(({ address }) => address.split(" "));
    this.earlyKey = keys.find((word) => EARLY_KEY.test(word));
  }

  async save(checkpoint: Checkpoint): Promise<void> {
    await this.link.call(this.link.redis.set(this.key, stringifyCheckpoint(checkpoint), "EX", KEPT_SECONDS));
    if (this.earlyKey) await this.link.call(this.link.redis.del(this.earlyKey));
    this.earlyKey = undefined;
  }

  startRunner(): QueueRunner {
    return new QueueRunner(this.link, this.spec.engine, this.notify);
  }

  async close(): Promise<void> {
    this.link.close();
  }

  private async load(key: string): Promise<SavedRun[]> {
    const text = await this.link.call(this.link.redis.get(key));
    try {
      const checkpoint = text === null ? undefined : parseCheckpoint(text, key);
      const wayAround = `To start afresh, delete the key ${key} from Redis, and name other files for any rows.`;
      const address = `${this.link.address.label} ${key}`;
      return checkpoint?.totals.deals ? [{ name: "Redis", address, wayAround, checkpoint }] : [];
    } catch (error) {
      if (!(error instanceof InputError) || (key === this.key && error.code === "newer-checkpoint")) throw error;
      if (key === this.key) this.notify(`What Redis holds of this run, in ${key}, is damaged, and is passed over.`);
      return [];
    }
  }
}

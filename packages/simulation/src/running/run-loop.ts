import { VERSION } from "@corner-suite/engine/version";
import { plural } from "@corner-suite/report/wording";
import { mergeTotals } from "../counting/totals.ts";
import { sliceDeals } from "../planning/deals.ts";
import { type Goal, goalOf } from "../planning/goal.ts";
import { revisionsAfter } from "../planning/revisions.ts";
import type { RunSpec } from "../planning/run-spec.ts";
import { resultsOf } from "../reporting/results.ts";
import type { Checkpoint, CheckpointStore, RowMark } from "../storage/checkpoint.ts";
import type { RowFile } from "../storage/row-file.ts";
import type { RowKind } from "../storage/run-files.ts";
import type { ChunkResult } from "./chunk.ts";
import { type ChunkRunner, playInOrder } from "./schedule.ts";

export interface Runner extends ChunkRunner {
  /** The `performance.now()` since which there has been a thread to play on; Infinity before then. */
  workingSince(): number;
}

export interface RunParts {
  readonly spec: RunSpec;
  readonly runner: Runner;
  readonly rowFiles: ReadonlyMap<RowKind, RowFile>;
  readonly stores: readonly CheckpointStore[];
}

const SAVE_MS = 1000;
const PROGRESS_MS = 100;

/** Plays, merges and saves: from a checkpoint to the last deal, an abort or a failure. */
export class RunLoop {
  private readonly stop = new AbortController();
  private latest: Checkpoint;
  private saving: Promise<void> | undefined;
  private failure: unknown;
  private began = 0;
  private lastProgress = Number.NEGATIVE_INFINITY;

  constructor(
    private readonly parts: RunParts,
    private readonly first: Checkpoint,
  ) {
    this.latest = first;
  }

  /** Gives the checkpoint that it reached. However it ends, that one has been saved if it could be. */
  async play(): Promise<Checkpoint> {
    const { signal } = this.parts.spec;
    const abort = (): void => this.stop.abort();
    if (signal?.aborted) abort();
    signal?.addEventListener("abort", abort);
    await this.save();
    const timer = setInterval(() => this.save(), SAVE_MS);
    this.began = performance.now();
    await this.playGoals().catch((error: unknown) => this.fail(error));
    clearInterval(timer);
    signal?.removeEventListener("abort", abort);
    await this.saving;
    await this.save();
    if (this.failure !== undefined) throw this.failure;
    return this.latest;
  }

  /** How many deals have been played so far. */
  deals(): number {
    return this.latest.totals.deals;
  }

  private async playGoals(): Promise<void> {
    const { spec, runner, rowFiles } = this.parts;
    while (!this.stop.signal.aborted) {
      const start = this.latest.totals.deals;
      const goal = goalOf(spec, this.latest.totals);
      if (spec.precision !== undefined && !goal.isPilot)
        spec.onNotice?.(
          `A precision of ${spec.precision} takes ${plural(goal.deals, "deal")}, going by the pilot run.`,
        );
      const deals = sliceDeals(spec.deals, start, goal.deals - start);
      const whole = {
        start,
        deals,
        settings: spec.settings,
        wantsRows: rowFiles.has("rows"),
        wantsGames: rowFiles.has("games"),
      };
      for await (const result of playInOrder(runner, whole, this.stop.signal)) {
        await this.take(result);
        this.reportProgress(goal);
      }
      if (!goal.isPilot) return;
    }
  }

  /** The rows go first: a checkpoint must never count a deal whose row is missing. */
  private async take(result: ChunkResult): Promise<void> {
    const marks: Partial<Record<RowKind, RowMark>> = {};
    for (const [kind, file] of this.parts.rowFiles) marks[kind] = await file.append(result[kind]);
    const worked = Math.max(0, performance.now() - Math.max(this.began, this.parts.runner.workingSince()));
    this.latest = {
      ...this.latest,
      release: VERSION,
      revisions: revisionsAfter(this.first.revisions, this.parts.spec),
      seconds: this.first.seconds + worked / 1000,
      ...marks,
      totals: mergeTotals(this.latest.totals, result.totals),
    };
  }

  private reportProgress(goal: Goal): void {
    const { latest, first } = this;
    const { spec } = this.parts;
    const { deals } = latest.totals;
    if (!spec.onProgress || (deals < goal.deals && performance.now() - this.lastProgress < PROGRESS_MS)) return;
    this.lastProgress = performance.now();
    const seconds = latest.seconds - first.seconds;
    const isKnown = !goal.isPilot && (seconds >= PROGRESS_MS / 1000 || deals === goal.deals);
    spec.onProgress({
      deals,
      plannedDeals: goal.isPilot ? null : goal.deals,
      secondsLeft: isKnown ? ((goal.deals - deals) * seconds) / (deals - first.totals.deals) : null,
      results: () => resultsOf(spec, latest),
    });
  }

  /** Starts a save, unless one is under way. */
  private save(): Promise<void> {
    this.saving ??= this.store(this.latest)
      .catch((error: unknown) => this.fail(error))
      .finally(() => {
        this.saving = undefined;
      });
    return this.saving;
  }

  private async store(checkpoint: Checkpoint): Promise<void> {
    const { stores, rowFiles } = this.parts;
    for (const file of rowFiles.values()) {
      if (stores.length > 0) await file.flush();
      await file.checkIntact();
    }
    for (const store of stores) await store.save(checkpoint);
  }

  private fail(error: unknown): void {
    this.failure ??= error;
    this.stop.abort();
  }
}

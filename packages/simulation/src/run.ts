import { CornerSuiteError } from "@corner-suite/engine";
import type { SimulationResult } from "@corner-suite/report/result";
import { unlessAborted } from "./abort.ts";
import { countOf } from "./deals.ts";
import { DEFAULT_PLAYER_TIMEOUT, parseSeconds } from "./limits.ts";
import type { SweepOptions } from "./options.ts";
import { makePlan, type Plan } from "./plan.ts";
import { resultsOf } from "./results.ts";
import { isFinished, outdatedNotice, resumeFromFile, resumeFromRedis, resumeNotice } from "./resume.ts";
import { headerOf } from "./rows.ts";
import { type Runner, Sitting } from "./sitting.ts";
import { type Checkpoint, firstCheckpoint } from "./storage/checkpoint.ts";
import { openCheckpointFile } from "./storage/checkpoint-file.ts";
import { checkPaths } from "./storage/files.ts";
import { RowFile } from "./storage/row-file.ts";
import { threadsFor } from "./threads/pool.ts";
import { ThreadRunner } from "./threads/thread-runner.ts";

/** The command's own files, which the run names or keeps clear of. */
export interface CommandFiles {
  readonly dealFile?: string | undefined;
  readonly report?: string | undefined;
}

interface Closable {
  close(): Promise<void>;
}

/** Notes something to be closed when the run ends. */
type Keep = <T extends Closable>(resource: T) => T;

export async function runSimulation(options: SweepOptions, files: CommandFiles = {}): Promise<SimulationResult[]> {
  const plan = makePlan(options, files.dealFile ?? null);
  await checkPaths(
    { "CSV file": options.out, checkpoint: options.checkpoint, report: files.report },
    {
      "file of deals": files.dealFile,
      ...Object.fromEntries(plan.ownPlayers.map(({ name }) => [`player ${name}`, name])),
    },
  );
  const opened: Closable[] = [];
  const keep: Keep = (resource) => {
    opened.unshift(resource);
    return resource;
  };
  try {
    return resultsOf(plan, await reachCheckpoint(plan, options, keep));
  } catch (error) {
    throw withAdvice(error, options);
  } finally {
    await closeAll(opened);
  }
}

/** Every reason to refuse the run is looked for before the first file is changed. */
async function reachCheckpoint(plan: Plan, options: SweepOptions, keep: Keep): Promise<Checkpoint> {
  const { checkpoint: name, out, redis, signal, onNotice = (): void => {} } = options;
  const fresh = firstCheckpoint(plan);
  const file = name === undefined ? undefined : keep(await openCheckpointFile(name));
  const saved = await file?.load(fresh.flags);
  const outdated = name && saved && outdatedNotice(plan, saved, name);
  if (outdated) {
    onNotice(outdated);
    return saved;
  }
  let start = saved && (await resumeFromFile(plan, saved, options));
  const needsQueue = redis !== undefined && !(start && isFinished(plan, start.checkpoint));
  const queue = needsQueue
    ? keep(await (await import("./queue/submission.ts")).Submission.open(redis, fresh, options))
    : undefined;
  start ??= await resumeFromRedis(await queue?.load(), options);
  if (start) onNotice(resumeNotice(plan, start.checkpoint));
  if (start && isFinished(plan, start.checkpoint)) {
    if (!saved) await file?.save(start.checkpoint);
    return start.checkpoint;
  }
  const runner = queue ? keep(queue.startRunner(plan.engine)) : await startThreads(plan, options, keep);
  if (signal?.aborted) return start?.checkpoint ?? fresh;
  const rowFile = out === undefined ? undefined : keep(await RowFile.open(out, start?.keptRows));
  const first = start?.checkpoint ?? { ...fresh, rows: (await rowFile?.append(headerOf(plan.settings))) ?? null };
  const stores = [file, queue].filter((store) => store !== undefined);
  return new Sitting({ ...options, plan, runner, rowFile, stores }, first).play();
}

async function startThreads(plan: Plan, options: SweepOptions, keep: Keep): Promise<Runner> {
  const threads = Math.min(threadsFor(options.workers), countOf(plan.deals));
  const runner = keep(new ThreadRunner(plan, threads, parseSeconds(options.playerTimeout ?? DEFAULT_PLAYER_TIMEOUT)));
  await unlessAborted(runner.prepare(), options.signal);
  return runner;
}

function withAdvice(error: unknown, { checkpoint, redis }: SweepOptions): unknown {
  if (!(error instanceof CornerSuiteError) || error.code !== "write-failed" || (checkpoint ?? redis) === undefined)
    return error;
  const message = `${error.message} When that is mended, the same command goes on from the last save.`;
  return new CornerSuiteError(error.code, message, { cause: error.cause });
}

/** One after another, the lock last, and each even if one before it fails. */
async function closeAll([first, ...rest]: readonly Closable[]): Promise<void> {
  await first?.close().finally(() => closeAll(rest));
}

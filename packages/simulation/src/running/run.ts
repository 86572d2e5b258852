import { CornerSuiteError } from "@corner-suite/engine";
import type { SweepOptions } from "../options.ts";
import { countOf } from "../planning/deals.ts";
import { DEFAULT_PLAYER_TIMEOUT, parseSeconds } from "../planning/limits.ts";
import { parseRunSpec, type RunSpec } from "../planning/run-spec.ts";
import { resultsOf } from "../reporting/results.ts";
import type { SimulationResult } from "../result.ts";
import { type Checkpoint, firstCheckpoint } from "../storage/checkpoint.ts";
import { openCheckpointFile } from "../storage/checkpoint-file.ts";
import { checkPaths } from "../storage/files.ts";
import { RowFile } from "../storage/row-file.ts";
import { headerOf } from "../storage/rows.ts";
import { unlessAborted } from "./abort.ts";
import { isFinished, outdatedNotice, resumeFromFile, resumeFromRedis, resumeNotice } from "./resume.ts";
import { RunLoop, type Runner } from "./run-loop.ts";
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
  const spec = parseRunSpec(options, files.dealFile ?? null);
  await checkPaths(
    { "CSV file": options.out, checkpoint: options.checkpoint, report: files.report },
    {
      "file of deals": files.dealFile,
      ...Object.fromEntries(spec.ownPlayers.map(({ name }) => [`player ${name}`, name])),
    },
  );
  const opened: Closable[] = [];
  const keep: Keep = (resource) => {
    opened.unshift(resource);
    return resource;
  };
  try {
    return resultsOf(spec, await reachCheckpoint(spec, options, keep));
  } catch (error) {
    throw withAdvice(error, options);
  } finally {
    await closeAll(opened);
  }
}

/** Every reason to refuse the run is looked for before the first file is changed. */
async function reachCheckpoint(spec: RunSpec, options: SweepOptions, keep: Keep): Promise<Checkpoint> {
  const { checkpoint: name, out, redis, signal, onNotice = (): void => {} } = options;
  const fresh = firstCheckpoint(spec);
  const file = name === undefined ? undefined : keep(await openCheckpointFile(name));
  const saved = await file?.load(fresh.flags);
  const outdated = name && saved && outdatedNotice(spec, saved, name);
  if (outdated) {
    onNotice(outdated);
    return saved;
  }
  let start = saved && (await resumeFromFile(spec, saved, options));
  const needsQueue = redis !== undefined && !(start && isFinished(spec, start.checkpoint));
  const queue = needsQueue
    ? keep(await (await import("../queue/submission.ts")).Submission.open(redis, fresh, options))
    : undefined;
  start ??= await resumeFromRedis(await queue?.load(), options);
  if (start) onNotice(resumeNotice(spec, start.checkpoint));
  if (start && isFinished(spec, start.checkpoint)) {
    if (!saved) await file?.save(start.checkpoint);
    return start.checkpoint;
  }
  const runner = queue ? keep(queue.startRunner(spec.engine)) : await startThreads(spec, options, keep);
  if (signal?.aborted) return start?.checkpoint ?? fresh;
  const rowFile = out === undefined ? undefined : keep(await RowFile.open(out, start?.keptRows));
  const first = start?.checkpoint ?? { ...fresh, rows: (await rowFile?.append(headerOf(spec.settings))) ?? null };
  const stores = [file, queue].filter((store) => store !== undefined);
  return new RunLoop({ ...options, spec, runner, rowFile, stores }, first).play();
}

async function startThreads(spec: RunSpec, options: SweepOptions, keep: Keep): Promise<Runner> {
  const threads = Math.min(threadsFor(options.workers), countOf(spec.deals));
  const runner = keep(new ThreadRunner(spec, threads, parseSeconds(options.playerTimeout ?? DEFAULT_PLAYER_TIMEOUT)));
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

import { CornerSuiteError } from "@corner-suite/engine";
import { plural } from "@corner-suite/report/wording";
import type { SweepOptions } from "../options.ts";
import { isOutdated } from "../planning/revisions.ts";
import { parseRunSpec, type RunSpec } from "../planning/run-spec.ts";
import { resultsOf } from "../reporting/results.ts";
import type { SimulationResult } from "../result.ts";
import { type Checkpoint, firstCheckpoint, isFinished } from "../storage/checkpoint.ts";
import { checkUnreserved, holderOf, reservationOf, reserve } from "../storage/reservation.ts";
import { RowFile } from "../storage/row-file.ts";
import { type RowKind, type RunFiles, takeFiles } from "../storage/run-files.ts";
import { headerOf } from "../writing/rows.ts";
import { unlessAborted } from "./abort.ts";
import { resumeNotice, type Start, startFromFile, startFromRedis } from "./resume.ts";
import { RunLoop, type Runner, type RunParts } from "./run-loop.ts";
import { ThreadRunner } from "./threads/thread-runner.ts";

/** What the command adds to a run. */
export interface CommandExtras {
  readonly dealFile?: string | undefined;
  /** What `--position` said, which may be the name of a file. */
  readonly positionFile?: string | undefined;
  readonly report?: string | undefined;
  /** Gets the results before the report is written, which may fail. */
  readonly onResults?: (results: SimulationResult[]) => void;
}

interface Closable {
  close(): Promise<void>;
}

/** What every step of a run takes. */
interface Run {
  readonly spec: RunSpec;
  readonly notify: (message: string) => void;
  /** Notes something to be closed when the run ends. */
  readonly keep: <T extends Closable>(resource: T) => T;
}

export async function runSimulation(options: SweepOptions, extras: CommandExtras = {}): Promise<SimulationResult[]> {
  const spec = parseRunSpec(options, extras.dealFile);
  const opened: Closable[] = [];
  const keep: Run["keep"] = (resource) => {
    opened.unshift(resource);
    return resource;
  };
  const run = { spec, keep, notify: spec.onNotice ?? ((): void => {}) };
  if (spec.repeats > 0)
    run.notify(`Each deal counts once, so the list's ${plural(spec.repeats, "repeat")} will be left out.`);
  try {
    const files = await takeFiles(spec, { ...spec, ...extras }, keep, run.notify);
    const results = resultsOf(spec, await reachCheckpoint(run, files));
    extras.onResults?.(results);
    await files.report?.write((await import("../reporting/page.ts")).pageOf(results));
    return results;
  } catch (error) {
    throw withAdvice(error, spec);
  } finally {
    await closeAll(opened);
  }
}

/** Every reason to refuse the run is looked for before the first file is changed. */
async function reachCheckpoint(run: Run, files: RunFiles): Promise<Checkpoint> {
  const { spec, notify, keep } = run;
  const { checkpoint: file, rows } = files;
  const isAtEnd = ({ checkpoint }: Start): boolean => isOutdated(spec, checkpoint) || isFinished(checkpoint);
  let start = file?.saved && (await startFromFile(spec, file.saved, rows, notify));
  const needsQueue = spec.redis !== undefined && !(start && isAtEnd(start));
  const queue = needsQueue
    ? keep(await (await import("../queue/submission.ts")).Submission.open(spec, rows, notify))
    : undefined;
  start ??= queue && (await startFromRedis(spec, await queue.savedRuns(), rows, notify));
  if (start && isAtEnd(start)) {
    notify(resumeNotice(spec, start));
    if (!isOutdated(spec, start.checkpoint) && start.address !== file?.address) await file?.save(start.checkpoint);
    return start.checkpoint;
  }
  const stores = [file, queue].filter((store) => store !== undefined);
  const own = [...stores, ...(start ? [start] : [])].map(({ address }) => address);
  for (const output of rows.values()) await checkUnreserved(output, own, start?.checkpoint.totals.deals);
  if (start) notify(resumeNotice(spec, start));
  else
    for (const output of rows.values())
      if (queue && (await holderOf(output))?.address === queue.address)
        notify(`Redis has no sum of the rows in ${output.name}, so they are made again.`);
  if (start) await queue?.takeOver(start);
  const runner = queue ? keep(queue.startRunner()) : await startThreads(run);
  if (spec.signal?.aborted) return start?.checkpoint ?? firstCheckpoint(spec);
  return playOn(run, files, start, { runner, stores });
}

async function playOn(
  { spec, keep }: Run,
  files: RunFiles,
  start: Start | undefined,
  parts: Pick<RunParts, "runner" | "stores">,
): Promise<Checkpoint> {
  const address = parts.stores.at(0)?.address;
  const rowFiles = new Map<RowKind, RowFile>();
  for (const [kind, output] of files.rows) {
    rowFiles.set(kind, keep(await RowFile.open(output, start?.keptRows.get(kind))));
    await reserve(output, address);
  }
  const first = start?.checkpoint ?? {
    ...firstCheckpoint(spec),
    rows: (await rowFiles.get("rows")?.append(headerOf(spec.settings))) ?? null,
    games: (await rowFiles.get("games")?.append(new Uint8Array())) ?? null,
  };
  const loop = new RunLoop({ ...parts, spec, rowFiles }, first);
  let last: Checkpoint | undefined;
  try {
    last = await loop.play();
    return last;
  } finally {
    const hasNoRows = !files.checkpoint?.saved && loop.deals() === 0;
    if (hasNoRows || (last && isFinished(last))) await release(files, address);
  }
}

/** Frees the files of rows that are reserved for this address. */
async function release({ rows }: RunFiles, address: string | undefined): Promise<void> {
  for (const output of rows.values()) if ((await reservationOf(output)) === address) await reserve(output, undefined);
}

async function startThreads({ spec, keep }: Run): Promise<Runner> {
  const runner = keep(new ThreadRunner(spec));
  await unlessAborted(runner.prepare(), spec.signal);
  return runner;
}

function withAdvice(error: unknown, { checkpoint, redis }: RunSpec): unknown {
  if (!(error instanceof CornerSuiteError) || error.code !== "write-failed" || (checkpoint ?? redis) === undefined)
    return error;
  const message = `${error.message} When that is mended, the same command goes on from the last save.`;
  return new CornerSuiteError(error.code, message, { cause: error.cause });
}

/** One after another, the locks last, and each even if one before it fails. */
async function closeAll([first, ...rest]: readonly Closable[]): Promise<void> {
  await first?.close().finally(() => closeAll(rest));
}

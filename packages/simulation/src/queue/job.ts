// What goes through Redis: a job to a worker, and its reply.
import { InputError } from "@corner-suite/engine";
import { checkRange, parsePlayerName } from "@corner-suite/engine/argument-checks";
import { parseWhole } from "@corner-suite/engine/checks";
import { quote } from "@corner-suite/engine/errors";
import { ENGINE_NAMES } from "@corner-suite/engine-wasm/engine-names";
import * as v from "valibot";
import { addUp, areTotalsOf, TOTALS } from "../counting/totals.ts";
import { digestOf } from "../digest.ts";
import { countOf, isRange, parseDeals } from "../planning/deals.ts";
import { MAX_SETTINGS } from "../planning/limits.ts";
import { startingView } from "../planning/setting.ts";
import { CHUNK, type ChunkResult } from "../running/chunk.ts";
import { largestChunk } from "../running/schedule.ts";
import { RELEASE } from "./names.ts";

const JOB = v.object({
  release: v.literal(RELEASE),
  /** The id of the peer that waits for the result. */
  submitter: v.pipe(v.string(), v.regex(/^[0-9a-f]{24}$/)),
  engine: v.picklist(ENGINE_NAMES),
  chunk: CHUNK,
});

export type ChunkJob = v.InferOutput<typeof JOB>;

const LINES = v.pipe(
  v.string(),
  v.transform((text) => Buffer.from(text)),
);

/** Delivery is at least once, so the same reply may come again. */
const REPLY = v.object({
  /** The chunk's start, which no other chunk of the same submitter has. */
  start: v.number(),
  /** A fingerprint of the job as the worker received it. */
  work: v.string(),
  result: v.fallback(v.optional(v.object({ totals: TOTALS, rows: LINES, games: LINES })), undefined),
});

type Reply = v.InferOutput<typeof REPLY>;

/** Builds a job anew from the fields that it may have, so that nothing else in the data reaches a thread. */
export function parseJob(data: unknown): ChunkJob {
  const { success, output: job, issues } = v.safeParse(JOB, data, { abortEarly: true });
  if (!success) throw refusalOf(issues[0]);
  const { deals, settings, wantsGames } = job.chunk;
  const checkCount = (subject: string, count: number, max: number): number =>
    parseWhole(count, { code: "bad-job", subject, min: 1, max });
  checkCount("The number of settings", settings.length, MAX_SETTINGS);
  checkCount("The number of deals in a chunk", countOf(deals), largestChunk(job.chunk));
  if (isRange(deals)) checkRange(deals.from, deals.count);
  else parseDeals(deals);
  for (const setting of settings) {
    parsePlayerName(setting.player);
    if (startingView(setting) && (wantsGames || !isRange(deals)))
      throw new InputError("bad-job", "The deals of a position are a range, and their games cannot be saved.");
  }
  return job;
}

function refusalOf(issue: v.GenericIssue): InputError {
  const [place, given] = [v.getDotPath(issue), quote(issue.input)];
  if (place === "release")
    return new InputError("other-version", `The job is for version ${given}, and this worker is version ${RELEASE}.`);
  return new InputError(
    "bad-job",
    place ? `A job's ${place} cannot be ${given}.` : `A job is an object, not ${given}.`,
  );
}

export function stringifyReply(job: ChunkJob, { totals, rows, games }: ChunkResult): string {
  const result = { totals, rows: Buffer.from(rows).toString(), games: Buffer.from(games).toString() };
  return JSON.stringify({ start: job.chunk.start, work: digestOf(job), result } satisfies v.InferInput<typeof REPLY>);
}

/** Undefined for text that is not a reply. */
export function parseReply(text: string): Reply | undefined {
  const { success, output } = v.safeParse(v.pipe(v.string(), v.parseJson(), REPLY), text);
  return success ? output : undefined;
}

/** A reply's result, if it is that of exactly this job and counts each of its deals once. */
export function resultFor(job: ChunkJob, { work, result }: Reply): ChunkResult | undefined {
  const { start, deals, settings } = job.chunk;
  if (work !== digestOf(job) || result?.totals.deals !== countOf(deals)) return undefined;
  return addUp(result.totals, start) && areTotalsOf(result.totals, settings) ? result : undefined;
}

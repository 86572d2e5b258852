import { count } from "@corner-suite/report/wording";
import type { RunOptions } from "../options.ts";
import { goalOf } from "../planning/goal.ts";
import type { RunSpec } from "../planning/run-spec.ts";
import { type Checkpoint, refusal } from "../storage/checkpoint.ts";
import { findRows, type KeptRows } from "../storage/row-file.ts";

/** Where a run starts, or goes on. */
export interface Start {
  readonly checkpoint: Checkpoint;
  readonly keptRows?: KeptRows;
}

export function isFinished(spec: RunSpec, { totals }: Checkpoint): boolean {
  return totals.deals >= goalOf(spec, totals).deals;
}

/** Goes on from a checkpoint file, or refuses it if the CSV would not come out whole. */
export async function resumeFromFile(spec: RunSpec, checkpoint: Checkpoint, options: RunOptions): Promise<Start> {
  const { checkpoint: name, out } = options;
  if (out === undefined) {
    if (checkpoint.rows === null || isFinished(spec, checkpoint)) return { checkpoint };
    throw refusal(
      "other-settings",
      `${name} is the checkpoint of a run with --out, and without it rows would be lost.`,
    );
  }
  if (checkpoint.rows === null)
    throw refusal(
      "other-settings",
      `${name} is the checkpoint of a run without --out, so ${out} would lack its first rows.`,
    );
  const keptRows = await findRows(out, checkpoint.rows);
  if (keptRows) return { checkpoint, keptRows };
  throw refusal(
    "rows-changed",
    `${name} counts ${count(checkpoint.totals.deals)} deals whose rows are not in ${out}, which is missing or was changed.`,
  );
}

/** Goes on from what Redis holds. That is only a copy, so if the CSV does not match it the run starts again. */
export async function resumeFromRedis(
  checkpoint: Checkpoint | undefined,
  options: RunOptions,
): Promise<Start | undefined> {
  if (checkpoint === undefined || checkpoint.totals.deals === 0) return undefined;
  if (options.out === undefined) return { checkpoint };
  const keptRows = checkpoint.rows && (await findRows(options.out, checkpoint.rows));
  if (keptRows) return { checkpoint, keptRows };
  options.onNotice?.(
    `${options.out} does not hold the rows of the deals that Redis has counted, so the run starts again.`,
  );
  return undefined;
}

export function resumeNotice(spec: RunSpec, checkpoint: Checkpoint): string {
  if (isFinished(spec, checkpoint)) return "This run was finished before, so nothing was played.";
  return `Going on after the ${count(checkpoint.totals.deals)} deals played before.`;
}

/** Why a checkpoint can be reported but not continued, or undefined if it can be. */
export function outdatedNotice(spec: RunSpec, { revisions, release }: Checkpoint, name: string): string | undefined {
  const changed = spec.revisions.findIndex((revision, index) => revision !== revisions[index]);
  if (changed < 0) return undefined;
  return `${name} was made by another revision of ${spec.settings[changed].player} (${revisions[changed]} in corner-suite ${release}; this is ${spec.revisions[changed]}), whose results could differ. It is reported as it stands, and nothing was played or written. To play with this revision, name another checkpoint file.`;
}

import { count } from "@corner-suite/report/wording";
import { goalOf } from "../planning/goal.ts";
import type { RunSpec } from "../planning/run-spec.ts";
import { type Checkpoint, type RowKind, refusal } from "../storage/checkpoint.ts";
import type { Output } from "../storage/output.ts";
import { findRows, type KeptRows } from "../storage/row-file.ts";
import { ROW_FLAGS, type RowOutputs } from "../storage/run-files.ts";

/** Where a run goes on from. */
export interface Start {
  readonly checkpoint: Checkpoint;
  readonly keptRows: ReadonlyMap<RowKind, KeptRows>;
}

export function isFinished(spec: RunSpec, { totals }: Checkpoint): boolean {
  return totals.deals >= goalOf(spec, totals).deals;
}

/** Refuses a checkpoint file with which a file of rows would not come out whole. */
export function checkSameOutputs(spec: RunSpec, checkpoint: Checkpoint, name: string, outputs: RowOutputs): void {
  for (const [kind, flag] of ROW_FLAGS) {
    const output = outputs.get(kind);
    const start = `${name} is the checkpoint of a run`;
    if (output && !checkpoint[kind])
      throw refusal("other-settings", `${start} without --${flag}, so ${output.name} would lack its first rows.`);
    if (!output && checkpoint[kind] && !isFinished(spec, checkpoint))
      throw refusal("other-settings", `${start} with --${flag}, and without it rows would be lost.`);
  }
}

/**
 * Goes on from a checkpoint if its rows are all there. If not, the run starts again, which it may do only if that
 * overwrites nothing foreign to the checkpoint's `file`.
 */
export async function resume(
  checkpoint: Checkpoint | undefined,
  outputs: RowOutputs,
  notify: (message: string) => void,
  file?: Output,
): Promise<Start | undefined> {
  if (!checkpoint?.totals.deals) return undefined;
  const keptRows = new Map<RowKind, KeptRows>();
  const lacks: string[] = [];
  for (const [kind, output] of outputs) {
    const mark = checkpoint[kind];
    const kept = mark && (await findRows(output, mark));
    const lack = `${file?.name ?? "Redis"} counts ${count(checkpoint.totals.deals)} deals whose rows are not in ${output.name}`;
    if (kept) keptRows.set(kind, kept);
    else if (!file || (await output.isSpareFor(file))) lacks.push(lack);
    else throw refusal("rows-changed", `${lack}, which was changed. Move or delete that, and the rows are made again.`);
  }
  if (lacks.length === 0) return { checkpoint, keptRows };
  notify(`${lacks[0]}, so the run starts again.${file ? " The checkpoint stays as it is until they are passed." : ""}`);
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

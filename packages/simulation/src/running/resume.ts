// Whether a run can go on from what was saved.
import { listWords } from "@corner-suite/engine/errors";
import { count } from "@corner-suite/report/wording";
import { areTotalsOf } from "../counting/totals.ts";
import { flagOf } from "../options.ts";
import { countOf } from "../planning/deals.ts";
import { type Flags, flagsOf, wordsOf } from "../planning/flags.ts";
import { goalOf } from "../planning/goal.ts";
import { changedPlayer, isOutdated, revisionsAfter } from "../planning/revisions.ts";
import type { RunSpec } from "../planning/run-spec.ts";
import { type Checkpoint, isFinished, plannedDeals, refusal, type SavedRun } from "../storage/checkpoint.ts";
import { holderOf, reservationOf, reserve, sizeOf } from "../storage/reservation.ts";
import { findRows, type KeptRows } from "../storage/row-file.ts";
import { ROW_OPTIONS, type RowKind, type RowOutputs } from "../storage/run-files.ts";

/** A saved run, with those of its rows that are in this run's files. */
export interface Start extends SavedRun {
  readonly keptRows: ReadonlyMap<RowKind, KeptRows>;
}

type Notify = (message: string) => void;

/**
 * Refuses a checkpoint file that is another run's. If its rows are gone the run starts again, which it may do only if
 * that overwrites nothing foreign to the checkpoint.
 */
export async function startFromFile(
  spec: RunSpec,
  saved: SavedRun,
  outputs: RowOutputs,
  notify: Notify,
): Promise<Start | undefined> {
  const found = await withRows(saved, outputs);
  checkSameRun(spec, found);
  if (isOutdated(spec, found.checkpoint)) return found;
  const start: Start = { ...found, checkpoint: { ...found.checkpoint, flags: flagsOf(spec) } };
  checkSameOutputs(start, outputs);
  const lacking = [...outputs].filter(([kind]) => !start.keptRows.has(kind));
  if (lacking.length === 0) return start;
  for (const [kind, output] of lacking) {
    const size = await sizeOf(output.path);
    const isBeingMade = size < Number(start.checkpoint[kind]?.bytes) && (await reservationOf(output)) === saved.address;
    if (size === 0 || isBeingMade) continue;
    const advice = "Move or delete that, and the rows are made again.";
    throw refusal(`${lackOf(saved, output.name)}, which was changed. ${advice}`, "rows-changed");
  }
  const lack = lackOf(saved, lacking[0][1].name);
  notify(`${lack}, so the run starts again. The checkpoint stays as it is until they are passed.`);
  return undefined;
}

/** Picks this run from among those that Redis holds, by its flags and its rows. */
export async function startFromRedis(
  spec: RunSpec,
  runs: readonly SavedRun[],
  outputs: RowOutputs,
  notify: Notify,
): Promise<Start | undefined> {
  const isSame = ({ checkpoint }: SavedRun): boolean =>
    changedFlags(checkpoint.flags, flagsOf(spec)).length === 0 &&
    suits(spec, checkpoint) &&
    [...ROW_OPTIONS.keys()].every((kind) => outputs.has(kind) === (checkpoint[kind] !== null));
  // An earlier player's finished run with no rows has nothing to lose, and is no answer about this one.
  const same = runs
    .filter(
      (run) => isSame(run) && !(isOutdated(spec, run.checkpoint) && isFinished(run.checkpoint) && outputs.size === 0),
    )
    .sort((a, b) => Number(isOutdated(spec, a.checkpoint)) - Number(isOutdated(spec, b.checkpoint)));
  for (const saved of [...same, ...runs.filter((run) => !same.includes(run))]) {
    const start = await withRows(saved, outputs);
    if (same.includes(saved) && start.keptRows.size === outputs.size) return start;
  }
  const names = [...outputs.values()].map(({ name }) => name);
  if (same.length > 0) notify(`${lackOf(same[0], listWords(names))}, so the run starts again.`);
  return undefined;
}

/** Rows are reserved or freed as soon as they are found, since earlier releases did not always do so. */
async function withRows(saved: SavedRun, outputs: RowOutputs): Promise<Start> {
  const keptRows = new Map<RowKind, KeptRows>();
  for (const [kind, output] of outputs) {
    const mark = saved.checkpoint[kind];
    const kept = mark && (await findRows(output, mark));
    if (!kept) continue;
    keptRows.set(kind, kept);
    if (!isFinished(saved.checkpoint)) {
      if (!(await holderOf(output))) await reserve(output, saved.address);
    } else if ((await reservationOf(output)) === saved.address) await reserve(output, undefined);
  }
  return { ...saved, keptRows };
}

function lackOf({ name, checkpoint }: SavedRun, file: string): string {
  return `${name} counts ${count(checkpoint.totals.deals)} deals whose rows are not in ${file}`;
}

function changedFlags(saved: Flags, wanted: Flags): string[] {
  return Object.keys({ ...wanted, ...saved }).filter((flag) => (saved[flag] ?? null) !== (wanted[flag] ?? null));
}

function suits(spec: RunSpec, { totals, revisions }: Checkpoint): boolean {
  const { deals, settings } = spec;
  return revisions.length === settings.length && areTotalsOf(totals, settings) && totals.deals <= countOf(deals);
}

/** The same flags, except that a run may ask for more deals. */
export function checkSameRun(spec: RunSpec, { name, checkpoint }: SavedRun): void {
  const [saved, wanted] = [checkpoint.flags, flagsOf(spec)];
  const changed = changedFlags(saved, wanted);
  if (changed.length === 0 && !suits(spec, checkpoint))
    throw refusal(`${name} is damaged: its figures are not those of a run with its settings.`);
  const isOnlyLength = changed.every((flag) => flag === "deals" || flag === "precision") && suits(spec, checkpoint);
  if (isOnlyLength && goalOf(spec, checkpoint.totals).deals >= plannedDeals(checkpoint)) return;
  if (
    changed.join() === "file" &&
    spec.repeats > 0 &&
    plannedDeals(checkpoint) === countOf(spec.deals) + spec.repeats
  ) {
    const release = `corner-suite ${checkpoint.release}`;
    const reason = `${name} was made by ${release}, which counts a repeated deal again each time.`;
    throw refusal(`${reason} To finish it, repeat the command with that release.`, "other-settings");
  }
  const inWords = (flags: Flags): string =>
    listWords(changed.map((flag) => wordsOf({ [flag]: flags[flag] }).join(" ")).filter(Boolean)) ||
    `no ${flagOf(changed[0])}`;
  throw refusal(
    `${name} is the checkpoint of a run with other settings: it has ${inWords(saved)}, and this run has ${inWords(wanted)}.`,
    "other-settings",
  );
}

/** Refuses a checkpoint with which a file of rows would not come out whole. */
function checkSameOutputs({ name, checkpoint }: SavedRun, outputs: RowOutputs): void {
  for (const [kind, option] of ROW_OPTIONS) {
    const [output, flag] = [outputs.get(kind), flagOf(option)];
    const start = `${name} is the checkpoint of a run`;
    if (output && !checkpoint[kind])
      throw refusal(`${start} without ${flag}, so ${output.name} would lack its first rows.`, "other-settings");
    if (!output && checkpoint[kind] && !isFinished(checkpoint))
      throw refusal(`${start} with ${flag}, and without it rows would be lost.`, "other-settings");
  }
}

/** What becomes of a saved run that was taken up. */
export function resumeNotice(spec: RunSpec, { name, checkpoint, wayAround }: SavedRun): string {
  const { revisions, release, totals } = checkpoint;
  const player = changedPlayer(spec, revisions);
  const isNewSolver = revisionsAfter(revisions, spec).join() !== revisions.join();
  if (player !== undefined) {
    const [change, cure] = spec.ownPlayers.some((own) => own.name === player)
      ? [`${player} has changed since it played`, "put the player's code back as it was"]
      : [
          `${player} plays differently than in corner-suite ${release}, which played`,
          `install corner-suite ${release}`,
        ];
    const finishing = isFinished(checkpoint) ? "" : ` To finish it, ${cure}, and repeat this command.`;
    return `${change} the run in ${name}. That run is reported as it stands, and its files are left as they are.${finishing} ${wayAround}`;
  }
  if (isFinished(checkpoint))
    return `This run was finished before, so nothing was played.${isNewSolver ? ` The solver has changed since. ${wayAround}` : ""}`;
  const mixing = ` The solver has changed since corner-suite ${release}: its verdicts are the same, but its states and unknown deals may differ, so the result is marked as mixed.`;
  return `Going on after the ${count(totals.deals)} deals played before.${isNewSolver ? mixing : ""}`;
}

import type { Contestant } from "./contestant.ts";
import type { Measurement } from "./plan.ts";
import type { BenchReport, Disagreement, GuestReport } from "./report.ts";
import { differenceInWords, workInWords } from "./wording.ts";

/** An engine of another make that joins the race. */
export interface Guest {
  /** Its entry in the report, before the race. */
  readonly report: GuestReport;
  /** Its contestant for a step, or why it has none. */
  enter(step: Measurement): Contestant | string;
}

/** A guest cannot finish a step, which goes on without it. */
export class Dropout extends Error {
  constructor(
    readonly guest: string,
    message: string,
    /** Whether it went wrong. Being slow is no fault. */
    readonly isFault: boolean,
  ) {
    super(message);
  }
}

export function withNote(report: BenchReport, guest: string, note: string, isFault = false): BenchReport {
  const change = ({ notes, ...rest }: GuestReport): GuestReport => ({
    ...rest,
    failed: rest.failed || isFault,
    notes: notes.includes(note) ? notes : [...notes, note],
  });
  return { ...report, guests: report.guests.map((entry) => (entry.name === guest ? change(entry) : entry)) };
}

export function withDropout(report: BenchReport, step: Measurement, { guest, message, isFault }: Dropout): BenchReport {
  return withNote(report, guest, `${workInWords(step)}: ${message}`, isFault);
}

/** The guests that differ from the built-in engines, where those are of one mind. */
export function dissenters({ guests }: BenchReport, { answers }: Disagreement): string[] {
  const isGuest = (name: string): boolean => guests.some((guest) => guest.name === name);
  const ours = new Set(Object.keys(answers).flatMap((name) => (isGuest(name) ? [] : answers[name])));
  return ours.size === 1 ? Object.keys(answers).filter((name) => !ours.has(answers[name])) : [];
}

/** Takes back every speed of a guest that has given a wrong answer, and every ratio to it. */
export function withoutGuest(report: BenchReport, guest: string, disagreement: Disagreement): BenchReport {
  const comparisons = report.comparisons.map((comparison) => ({
    ...comparison,
    speeds: comparison.speeds
      .filter(({ name }) => name !== guest)
      .map((row) => (comparison.speeds.at(-1)?.name === guest ? { ...row, ratio: null, ratioMargin: null } : row)),
  }));
  return { ...withNote(report, guest, differenceInWords(disagreement), true), agree: false, comparisons };
}

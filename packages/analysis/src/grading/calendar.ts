import { InputError, quote } from "@corner-suite/engine/errors";

const MS_A_DAY = 86_400_000;
const FIRST_MONDAY = Date.parse("0001-01-01");

/** The date of a moment, now by default, in this machine's time zone: `2026-12-25`. */
export function localDate(moment: Date = new Date()): string {
  if (!(moment instanceof Date) || Number.isNaN(moment.getTime())) {
    throw new InputError("bad-date", `A moment is a valid Date, not ${quote(moment)}.`);
  }
  return new Date(moment.getTime() - moment.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** The days from Monday 0001-01-01 to a date. No time zone comes into it. */
export function dayNumber(date: string): number {
  const time = typeof date === "string" && /^\d{4}-\d\d-\d\d$/.test(date) ? Date.parse(date) : Number.NaN;
  // Date.parse takes 30 February for a day in March.
  if (time >= FIRST_MONDAY && new Date(time).toISOString().startsWith(date)) return (time - FIRST_MONDAY) / MS_A_DAY;
  throw new InputError("bad-date", `${quote(date)} is not a date. Write the year, month and day, as in 2026-12-25.`);
}

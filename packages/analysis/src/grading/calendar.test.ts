import { afterEach, expect, test, vi } from "vitest";
import { dayNumber, localDate } from "./calendar.ts";
import { tableDailyDeal } from "./deal-table.ts";

afterEach(() => vi.unstubAllEnvs());

test("the time zone decides which day it is, and nothing after that", () => {
  const moment = new Date("2026-12-25T11:00:00Z");
  const answers = ["Pacific/Kiritimati", "UTC", "Etc/GMT+12"].map((zone) => {
    vi.stubEnv("TZ", zone);
    return [localDate(moment), tableDailyDeal("2026-03-29").deal];
  });
  const deal = answers[0][1];
  expect(answers).toEqual([
    ["2026-12-26", deal],
    ["2026-12-25", deal],
    ["2026-12-24", deal],
  ]);
});

test("days are counted through leap days", () => {
  expect(dayNumber("0001-01-01")).toBe(0);
  expect(dayNumber("2028-03-01") - dayNumber("2028-02-28")).toBe(2);
  expect(dayNumber("2028-02-29")).toBe(dayNumber("2028-02-28") + 1);
});

test.each([
  "2026-02-29",
  "2026-04-31",
  "2026-13-01",
  "0000-01-01",
  "2026-1-5",
  "25/12/2026",
  "2026-12-25T00:00Z",
  "",
  20261225,
  new Date(0),
  undefined,
])("%s is not a date", (date) => {
  expect(() => dayNumber(date)).toThrow(expect.objectContaining({ code: "bad-date" }));
});

test("an invalid moment is refused", () => {
  expect(() => localDate(new Date("soon"))).toThrow(expect.objectContaining({ code: "bad-date" }));
});

import { expect, it } from "vitest";
import { dealsInWords, duration, winRate } from "./wording.ts";

it("shows a rate to as many decimals as its interval bears out", () => {
  expect(winRate({ rate: 0.07418, interval: [0.072572, 0.075821] })).toEqual({
    value: "7.42%",
    interval: "7.26% to 7.58%",
  });
  expect(winRate({ rate: 0.0745123, interval: [0.074496, 0.0745286] }).interval).toBe("7.4496% to 7.4529%");
  expect(winRate({ rate: 0, interval: [0, 1.9e-7] }).interval).toBe("0.000000% to 0.000019%");
});

it("names the last deal of a range exactly", () => {
  expect(dealsInWords({ from: "9007199254740990", deals: 2 })).toBe(
    "deals 9,007,199,254,740,990 to 9,007,199,254,740,991",
  );
});

it("gives a duration in the units that suit it", () => {
  expect([0.5, 42, 3599, 3600, 1e6].map(duration)).toEqual([
    "0.50 s",
    "42 s",
    "59 min 59 s",
    "1 h 0 min",
    "11 days 13 h",
  ]);
});

import { pairedInterval, wilsonInterval } from "@corner-suite/engine/interval";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { dealsForHalfWidth, meanInterval, winInterval } from "./statistics.ts";

const rounded = (interval) => interval.map((end) => Number(end.toFixed(4)));

describe("the Wilson interval", () => {
  it.each([
    [81, 263, [0.2553, 0.3662]],
    [15, 148, [0.0624, 0.1605]],
    [0, 20, [0, 0.1611]],
    [20, 20, [0.8389, 1]],
    [0, 0, [0, 1]],
  ])("of %i in %i is %j", (successes, trials, interval) => {
    expect(rounded(wilsonInterval(successes, trials))).toEqual(interval);
  });

  it("is widened upward by unknown deals, which are never taken as lost", () => {
    expect(winInterval(70, 30, 1000)).toEqual([wilsonInterval(70, 1000)[0], wilsonInterval(100, 1000)[1]]);
    expect(winInterval(0, 50, 50)).toEqual([0, 1]);
  });

  it("reaches a wanted half-width at exactly the number of deals given for it", () => {
    const halfWidth = (rate, deals) => {
      const [low, high] = wilsonInterval(rate * deals, deals);
      return (high - low) / 2;
    };
    const property = fc.property(
      fc.integer({ min: 0, max: 1000 }),
      fc.integer({ min: 1, max: 2000 }),
      (mills, width) => {
        const deals = dealsForHalfWidth(mills / 1000, width / 10_000);
        expect(halfWidth(mills / 1000, deals)).toBeLessThanOrEqual(width / 10_000);
        expect(halfWidth(mills / 1000, deals - 1)).toBeGreaterThan(width / 10_000);
      },
    );
    fc.assert(property, { seed: 1 });
  });
});

describe("the paired interval", () => {
  it.each([
    [0.05, 0.02, 0.97],
    // With only a few such deals it errs on the safe side.
    [0.01, 0.01, 0.999],
    [0.3, 0.1, 0.96],
  ])("covers the true difference 95 times in 100 when one alone wins %d and the other %d", (first, second, most) => {
    const deals = 200;
    const logFactorials = [0];
    for (let n = 1; n <= deals; n++) logFactorials.push(logFactorials[n - 1] + Math.log(n));
    const term = (count, chance) => count * Math.log(chance) - logFactorials[count];
    let coverage = 0;
    for (let a = 0; a <= deals; a++) {
      for (let b = 0; a + b <= deals; b++) {
        const [low, high] = pairedInterval(a, b, deals);
        if (low > first - second || high < first - second) continue;
        coverage += Math.exp(
          logFactorials[deals] + term(a, first) + term(b, second) + term(deals - a - b, 1 - first - second),
        );
      }
    }
    expect(coverage).toBeGreaterThan(0.94);
    expect(coverage).toBeLessThan(most);
  });
});

it("gives a mean its normal interval, within what is possible", () => {
  // 10, 20, 30 and 40.
  expect(rounded(meanInterval(100, 3000, 4, [0, 52]))).toEqual([12.3485, 37.6515]);
  expect(meanInterval(100, 3000, 4, [20, 30])).toEqual([20, 30]);
  expect(meanInterval(7, 49, 1, [0, 52])).toEqual([0, 52]);
});

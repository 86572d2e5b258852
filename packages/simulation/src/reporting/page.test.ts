import { expect, it } from "vitest";
import { renderReport, simulate, sweep } from "../../test/one-thread.ts";

it.each([
  ["one deal", { deals: 1 }, "0 of 1 deal"],
  ["no win", { deals: 50, piles: 1, player: "greedy" }, "greedy won 0 of"],
  ["no decided deal", { deals: 5, piles: 15, budget: 0 }, "At least 0 of"],
  ["no deal yet", { signal: AbortSignal.abort() }, "Partial result"],
])("the report of a run with %s has no hole in it", async (_, options, words) => {
  const page = await renderReport(await simulate({ ...options, workers: 1 }));
  expect(page).toContain(words);
  expect(page).not.toMatch(/NaN|Infinity|undefined|null/);
});

it("promises whiskers only where they can be seen", async () => {
  const results = await sweep({ deals: 20, piles: [9, 12], workers: 1 });
  const captionOf = async (some) => /Win rate by piles.*?<\/b>(.*?)</.exec(await renderReport(some))[1];
  expect(await captionOf(results)).toBe("Whiskers are 95% intervals.");
  const exact = results.map((result) => ({ ...result, interval: [result.rate, result.rate + 1e-4] }));
  expect(await captionOf(exact)).toMatch(/^Every 95% interval is about as small as its dot/);
});

it("refuses what is not a result, and says where", async () => {
  const result = await simulate({ deals: 20, workers: 1 });
  const cases = [
    [null, "is not an object"],
    [[], "empty"],
    [{ ...result, details: undefined }, "no valid details"],
    [[result, { ...result, interval: [0] }], "Result 2 has no valid interval"],
    [{ ...result, details: { ...result.details, convergence: [] } }, "details.convergence"],
  ];
  for (const [value, words] of cases)
    await expect(renderReport(value)).rejects.toMatchObject({
      code: "bad-results",
      message: expect.stringContaining(words),
    });
  expect(await renderReport(JSON.parse(JSON.stringify(result)))).toBe(await renderReport(result));
});

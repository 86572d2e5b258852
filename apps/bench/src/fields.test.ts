import { expect, test } from "vitest";
import { readQuery, writeQuery } from "./address.ts";
import { defaultFields, readFields } from "./fields.ts";

const defaults = defaultFields(4);
const FIRST_VERSION = "?workload=expert&rules=strict-hand&piles=12&from=4000&deals=2%2C500&workers=3&v=1";

test("an address of the first version keeps its meaning", () => {
  const { fields } = readQuery(FIRST_VERSION, defaults);
  expect(readFields(fields, defaults).request).toMatchObject({
    workloads: ["expert", "scaling"],
    rules: ["strict-hand"],
    piles: [12],
    from: "4000",
    deals: 2500,
    workers: 3,
  });
  expect(writeQuery(fields)).toBe(FIRST_VERSION);
});

test("an address of a later version is refused by name", () => {
  expect(readQuery("?piles=3&v=2", defaults)).toEqual({
    fields: defaults,
    refusal: expect.stringContaining('version "2"'),
  });
});

test("blank fields take their defaults, and spaces do not count", () => {
  const { request } = readFields({ ...defaults, piles: " 8 ", workers: "", deals: " " }, defaults);
  expect(request).toMatchObject({ piles: [8], workers: 4, deals: null });
});

test.each(["1,000", "1e3"])("the first deal may be written as %s, like the number of deals", (text) => {
  expect(readFields({ ...defaults, from: text, deals: text }, defaults).request).toMatchObject({
    from: "1000",
    deals: 1000,
  });
});

test("each wrong field has its own message, unless the workload ignores it", () => {
  const wrong = { ...defaults, rules: "klondike", piles: "16", from: "9007199254740991", deals: "2", workers: "0" };
  expect(readFields(wrong, defaults)).toEqual({
    errors: {
      rules: expect.stringContaining('"klondike" is not a rule set'),
      piles: expect.stringContaining("from 1 to 15"),
      deals: expect.stringContaining("would pass the last deal number"),
      workers: expect.stringContaining("from 1 to 64"),
    },
  });
  expect(readFields({ ...wrong, workload: "hard" }, defaults).request).toMatchObject({ workloads: ["hard"], deals: 2 });
});

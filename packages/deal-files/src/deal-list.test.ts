import { expect, test } from "vitest";
import { DealList } from "./deal-list.ts";
import { MAX_DEALS } from "./limits.ts";

test("the first deal past the limit is refused", () => {
  const deals = new DealList();
  for (let line = 1; line <= MAX_DEALS; line++) deals.add({ number: 6 }, line);
  expect(() => deals.add({ number: 6 }, MAX_DEALS + 1)).toThrow("limit of 5,000,000 deals");
});

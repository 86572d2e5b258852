import { createHash } from "node:crypto";
import { resolveRules } from "@corner-suite/engine/rule-sets";
import { expect, it } from "vitest";
import { createWasmEngine } from "./index.ts";
import { revisionOf } from "./revisions.ts";

const wasm = await createWasmEngine();

// When a digest changes, raise that solver's revision too: checkpoints and workers rely on it.
it.each([
  ["standard", 9, 3000, 3, "2c2d0598b792"],
  ["aside", 10, 3000, 3, "9cf4d83cf2ff"],
  ["waste", 7, 12, 3, "74a4f126e076"],
  ["hand", 6, 20, 3, "ed26b65337bc"],
  ["strict", 13, 3000, 3, "24cd15963585"],
  ["strict-aside", 13, 3000, 3, "24cd15963585"],
  ["strict-waste", 14, 20, 3, "f746d9573be1"],
  ["strict-hand", 14, 20, 3, "5c9e3b44f8e1"],
])("the solver under %s with %i piles gives the results of its revision", (rules, piles, count, revision, digest) => {
  const { states } = wasm.runBatch({ rules, piles, deals: { from: 1, count } });
  const found = createHash("sha256").update(states.join()).digest("hex").slice(0, 12);
  expect([revisionOf("wasm", "solver", resolveRules({ rules })), found]).toEqual([revision, digest]);
});

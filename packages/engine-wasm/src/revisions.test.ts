import { createHash } from "node:crypto";
import { resolveRules } from "@corner-suite/engine/rule-sets";
import { expect, it } from "vitest";
import { createWasmEngine } from "./index.ts";
import { revisionOf } from "./revisions.ts";

const wasm = await createWasmEngine();

// When a digest changes, raise that solver's revision too: checkpoints and workers rely on it.
it.each([
  ["standard", 9, 3000, 2, "b3ec3f2ae0d1"],
  ["aside", 10, 3000, 2, "a891fada21a0"],
  ["waste", 7, 12, 2, "91dbddac709b"],
  ["hand", 6, 20, 2, "61f517da851d"],
  ["strict", 13, 3000, 2, "24cd15963585"],
  ["strict-aside", 13, 3000, 2, "24cd15963585"],
  ["strict-waste", 14, 20, 2, "f746d9573be1"],
  ["strict-hand", 14, 20, 2, "5c9e3b44f8e1"],
])("the solver under %s with %i piles gives the results of its revision", (rules, piles, count, revision, digest) => {
  const { states } = wasm.runBatch({ rules, piles, deals: { from: 1, count } });
  const found = createHash("sha256").update(states.join()).digest("hex").slice(0, 12);
  expect([revisionOf("wasm", "solver", resolveRules({ rules })), found]).toEqual([revision, digest]);
});

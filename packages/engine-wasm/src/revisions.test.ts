import { createHash } from "node:crypto";
import { resolveRules } from "@corner-suite/engine/rule-sets";
import { expect, it } from "vitest";
import { loadEngine } from "./load-engine.ts";
import { revisionOf } from "./revisions.ts";

// When a digest changes, raise that solver's revision too: checkpoints and workers rely on it.
it.each([
  ["wasm", "standard", 3000, 1, "7dfa11495c7b"],
  ["wasm", "waste", 20, 1, "152652cd7340"],
  ["reference", "standard", 300, 1, "0ff86f3c135d"],
  ["reference", "waste", 20, 1, "70d88bb06890"],
])("the %s solver under %s gives the results of its revision", async (name, rules, count, revision, digest) => {
  const { states } = (await loadEngine(name)).runBatch({ rules, deals: { from: 1, count } });
  const found = createHash("sha256").update(states.join()).digest("hex").slice(0, 12);
  expect([revisionOf(name, "solver", resolveRules({ rules })), found]).toEqual([revision, digest]);
});

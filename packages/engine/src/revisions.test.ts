import { createHash } from "node:crypto";
import { expect, it } from "vitest";
import { referenceEngine } from "./reference-engine.ts";
import { playerRevision, REFERENCE_SOLVER } from "./revisions.ts";
import { resolveRules } from "./rule-sets.ts";

// When a digest changes, raise that player's revision too: checkpoints and workers rely on it.
it.each([
  ["solver", "standard", 9, 300, 1, "0ff86f3c135d"],
  ["solver", "aside", 9, 100, 1, "7a8ade458036"],
  ["solver", "waste", 9, 20, 1, "70d88bb06890"],
  ["solver", "hand", 9, 20, 1, "e7b514636f06"],
  ["solver", "strict", 15, 300, 1, "49b4116fef88"],
  ["solver", "strict-aside", 15, 300, 1, "49b4116fef88"],
  ["solver", "strict-waste", 15, 20, 1, "42dd7e6c1686"],
  ["solver", "strict-hand", 15, 20, 1, "daa274239842"],
  ["expert", "standard", 9, 20, 2, "52c3f0f2ef3d"],
  ["expert", "aside", 9, 5, 2, "63178a02c2c3"],
  ["expert", "waste", 7, 5, 3, "55155cf8455e"],
  ["expert", "hand", 5, 5, 3, "f7213087d880"],
  ["expert", "strict-hand", 15, 20, 1, "cdce524a7f0a"],
])(
  "the %s under %s with %i piles gives the results of its revision",
  (player, rules, piles, count, revision, digest) => {
    const { states, scores } = referenceEngine.runBatch({ player, rules, piles, deals: { from: 1, count } });
    const found = createHash("sha256")
      .update((player === "solver" ? states : scores).join())
      .digest("hex")
      .slice(0, 12);
    expect([playerRevision(REFERENCE_SOLVER, player, resolveRules({ rules })), found]).toEqual([revision, digest]);
  },
);

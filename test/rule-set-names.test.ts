import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { RULE_SET_NAMES } from "../packages/engine/src/rule-sets.ts";
import { root } from "../scripts/bundle/workspaces.mjs";

// These cannot import the list, and Python's order is also the engine file's numbering.
test.each([
  "conformance/examples/engine.py",
  "conformance/examples/player.py",
  "conformance/vectors/schema.json",
  "engine/examples/verify.py",
  "python/src/corner_suite/_arguments.py",
])("%s lists the engine's rule sets, in order", (path) => {
  const [, list] = /[[(](\s*"standard",[^\])]*)/.exec(readFileSync(join(root, "packages", path), "utf8"));
  expect(JSON.parse(`[${list}]`)).toEqual(RULE_SET_NAMES);
});

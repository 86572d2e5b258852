import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it, vi } from "vitest";
import { scratchFolder } from "#test/scratch";

// The library takes Node's functions as it loads, so the faults are put in first.
const refusals = await vi.hoisted(async () => {
  const { default: fs } = await import("node:fs");
  const codes = { rename: [], writeFile: [] };
  for (const [name, waiting] of Object.entries(codes)) {
    const real = fs[name];
    fs[name] = (...args) =>
      waiting.length > 0 ? args.at(-1)(Object.assign(new Error("held"), { code: waiting.pop() })) : real(...args);
  }
  return codes;
});

import { replaceFile } from "./files.ts";

const folder = scratchFolder();

it("a file is replaced though a scanner holds it for a moment, and stays whole when the disk is full", async () => {
  const path = join(folder, "run.json");
  refusals.rename.push("EPERM", "EBUSY");
  refusals.writeFile.push("EPERM");
  await replaceFile(path, "first");
  expect(refusals).toEqual({ rename: [], writeFile: [] });
  refusals.rename.push("ENOSPC");
  await expect(replaceFile(path, "second")).rejects.toMatchObject({ code: "ENOSPC" });
  expect([readdirSync(folder), readFileSync(path, "utf8")]).toEqual([["run.json"], "first"]);
});

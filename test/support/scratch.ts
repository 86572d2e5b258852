import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll } from "vitest";
import { root } from "../../scripts/bundle/workspaces.mjs";

/** An empty folder that is removed after the tests of the file. Call it outside any test. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "corner-suite-"));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** A scratch folder in which the built package can be imported by its name. */
export function userProject() {
  const folder = scratchFolder();
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  mkdirSync(join(folder, "node_modules"));
  symlinkSync(root, join(folder, "node_modules/corner-suite"), "junction");
  return folder;
}

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll } from "vitest";

/** An empty folder that is removed after the tests of the file. Call it outside any test. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "corner-suite-"));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

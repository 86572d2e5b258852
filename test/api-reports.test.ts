import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { PUBLIC_ENTRIES, root } from "../scripts/bundle/workspaces.mjs";

describe.each(Object.keys(PUBLIC_ENTRIES))("the entry point %s", (name) => {
  test("matches its committed API report (npm run api updates it)", async () => {
    const report = readFileSync(join(root, `build/api/${name}.api.md`), "utf8");
    await expect(report).toMatchFileSnapshot(join(root, `test/api/${name}.api.md`));
  });

  test("lists its exports by hand", () => {
    expect(readFileSync(join(root, PUBLIC_ENTRIES[name]), "utf8")).not.toMatch(/^export (?:type )?\*/m);
  });
});

import { availableParallelism } from "node:os";
import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";
import { BaseSequencer } from "vitest/node";

const fromRoot = (path) => fileURLToPath(new URL(path, import.meta.url));
const dist = fromRoot("dist");

const NOT_SOURCE = ["**/node_modules/**", "**/build/**", ".turbo/**"];

// Turbo already runs a workspace on each core.
const QUICK = { exclude: [...NOT_SOURCE, "**/*.e2e.test.ts"], maxWorkers: 1, passWithNoTests: true };

/** The two longest files install packages. If one began last, a core would stand idle until it ended. */
class InstallsFirst extends BaseSequencer {
  async sort(files) {
    const installs = ({ moduleId }) => Number(/test\/(?:package|python)\.e2e/.test(moduleId));
    return (await super.sort(files)).sort((a, b) => installs(b) - installs(a));
  }
}

export default defineConfig(({ mode }) => ({
  resolve: {
    // Tests that need worker scripts import the built package under its own name.
    alias: [
      { find: /^corner-suite$/, replacement: `${dist}/index.js` },
      { find: /^corner-suite\/(\w+)$/, replacement: `${dist}/$1.js` },
      { find: /^#test\/(.*)$/, replacement: fromRoot("test/support/$1.ts") },
      // Files share their modules, so a mock would depend on which file came first.
      { find: /^piscina$/, replacement: fromRoot("packages/simulation/test/one-thread-pool.ts") },
    ],
  },
  test: {
    include: ["**/*.test.ts"],
    exclude: NOT_SOURCE,
    server: { deps: { external: [/\/dist\//] } },
    // One more than the cores, since many tests wait for a browser or a server.
    maxWorkers: availableParallelism() + 1,
    sequence: { sequencer: InstallsFirst },
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // The files that one process runs share its modules and its browser.
    isolate: false,
    restoreMocks: true,
    unstubEnvs: true,
    unstubGlobals: true,
    ...(mode === "quick" && QUICK),
  },
}));

import { availableParallelism } from "node:os";
import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const dist = fileURLToPath(new URL("dist", import.meta.url));

export default defineConfig({
  resolve: {
    // Tests that need worker scripts import the built package under its own name.
    alias: [
      { find: /^corner-suite$/, replacement: `${dist}/index.js` },
      { find: /^corner-suite\/(\w+)$/, replacement: `${dist}/$1.js` },
      { find: /^#test\/(.*)$/, replacement: fileURLToPath(new URL("test/support/$1.ts", import.meta.url)) },
    ],
  },
  test: {
    include: ["**/*.test.ts"],
    exclude: ["**/node_modules/**", "**/build/**", ".turbo/**"],
    server: { deps: { external: [/\/dist\//] } },
    // One more than the cores, since many tests wait for a browser or a server.
    maxWorkers: availableParallelism() + 1,
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});

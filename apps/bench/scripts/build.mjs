// Builds the page as static files. It lives in a folder of the game's site, whose theme and icon it links to.
import { rmSync } from "node:fs";
import { build } from "esbuild";
import { recordLibraries } from "../../../scripts/bundle/libraries.mjs";

rmSync("build", { recursive: true, force: true });
await build({
  entryPoints: [
    "src/index.html",
    "src/page.css",
    "src/page.ts",
    "src/workers/bench-worker.ts",
    "src/workers/chunk-worker.ts",
  ],
  entryNames: "[name]",
  outdir: "build",
  loader: { ".html": "copy" },
  bundle: true,
  minify: true,
  target: "es2022",
  plugins: [recordLibraries],
  logLevel: "warning",
});

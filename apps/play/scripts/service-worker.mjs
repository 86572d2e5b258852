import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { RECORD_NAME } from "../../../scripts/bundle/libraries.mjs";

const WORKER = "service-worker.js";

/** Writes the worker that keeps a copy of the game's files, as they now lie in the site's folder. */
export async function writeServiceWorker(site) {
  const files = readdirSync(site, { recursive: true })
    .map((path) => path.replaceAll(sep, "/"))
    .filter((path) => !/^(?:examples|bench)\//.test(path) && ![WORKER, RECORD_NAME].includes(path))
    .filter((path) => statSync(join(site, path)).isFile())
    .sort();
  const release = createHash("sha256");
  for (const path of files) release.update(readFileSync(join(site, path)));
  await build({
    entryPoints: [fileURLToPath(new URL("../src/offline/service-worker.ts", import.meta.url))],
    outfile: join(site, WORKER),
    bundle: true,
    minify: true,
    target: "es2022",
    define: { FILES: JSON.stringify(files), RELEASE: JSON.stringify(release.digest("hex").slice(0, 16)) },
    logLevel: "warning",
  });
}

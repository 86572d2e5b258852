import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));

export function readManifest(folder) {
  return JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
}

export function workspaceFolders() {
  const folders = ["packages", "apps"].flatMap((group) =>
    readdirSync(join(root, group)).map((name) => join(root, group, name)),
  );
  return [...folders, join(root, "benchmarks")].filter((folder) => existsSync(join(folder, "package.json")));
}

/** The source behind each entry point of the installable package, by its name in dist. */
export const PUBLIC_ENTRIES = {
  index: "packages/engine/src/index.ts",
  wasm: "packages/engine-wasm/src/index.ts",
  analysis: "packages/analysis/src/index.ts",
  simulation: "packages/simulation/src/index.ts",
  conformance: "packages/conformance/src/index.ts",
  element: "packages/element/src/index.ts",
};

/** The name in dist of each workspace that is an entry point. */
export const ENTRY_NAMES = new Map(
  Object.entries(PUBLIC_ENTRIES).map(([name, source]) => [readManifest(join(root, source, "../..")).name, name]),
);

/**
 * What the workspaces add to dist, from the `bundle` field of their manifests, as [name in dist, source] pairs:
 * `entries` are programs and worker scripts, and `copy` holds finished files and folders.
 */
export function contributions(kind) {
  return workspaceFolders().flatMap((folder) =>
    Object.entries(readManifest(folder).bundle?.[kind] ?? {}).map(([name, source]) => [name, join(folder, source)]),
  );
}

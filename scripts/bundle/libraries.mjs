// Which libraries a build has bundled, by esbuild's own account, so that no licence is left out of the notices.
import { appendFileSync, existsSync, mkdirSync, readFileSync } from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";
import { root, workspaceFolders } from "./workspaces.mjs";

/** In a workspace's build folder, where turbo keeps it with the rest of what was built. */
export const RECORD_NAME = "bundled-libraries.txt";
const LIBRARY_FOLDER = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/;

/** The folders, from the repository's root, of the libraries that have code in a build's output. */
export function librariesIn({ outputs }, workingFolder) {
  const inputs = Object.values(outputs).flatMap((output) => Object.entries(output.inputs));
  return inputs
    .filter(([, { bytesInOutput }]) => bytesInOutput > 0)
    .map(([path]) => relative(root, resolve(workingFolder, path)).replaceAll(sep, "/"))
    .flatMap((path) => LIBRARY_FOLDER.exec(path) ?? []);
}

/** The esbuild plugin for every build of a workspace whose output is shipped. */
export const recordLibraries = {
  name: "record-libraries",
  setup(bundler) {
    bundler.initialOptions.metafile = true;
    bundler.onEnd(({ metafile }) => {
      if (!metafile) return;
      const record = resolve("build", RECORD_NAME);
      const libraries = new Set(librariesIn(metafile, process.cwd()));
      mkdirSync(dirname(record), { recursive: true });
      appendFileSync(record, [...libraries].map((library) => `${library}\n`).join(""));
    });
  },
};

export function recordedLibraries() {
  const records = workspaceFolders().map((folder) => join(folder, "build", RECORD_NAME));
  return records.filter(existsSync).flatMap((record) => readFileSync(record, "utf8").split("\n").filter(Boolean));
}

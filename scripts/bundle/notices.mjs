import { existsSync, readdirSync, readFileSync, realpathSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { readManifest, workspaceFolders } from "./workspaces.mjs";

const NOTICE_FILE = /^(?:licen[cs]e|copying|notice)/i;
/** Installed beside the package, or only types: no code of theirs is in dist. */
const NEVER_BUNDLED = /^(?:piscina$|@types\/|@corner-suite\/)/;

/** The licences of the libraries that the workspaces depend on at run time, and so that dist may hold. */
export function licenceNotices() {
  const workspaces = workspaceFolders();
  const folders = new Set(workspaces);
  for (const folder of folders) {
    const names = Object.keys(readManifest(folder).dependencies ?? {}).filter((name) => !NEVER_BUNDLED.test(name));
    for (const name of names) folders.add(installedFolder(name, folder));
  }
  const notices = [...folders].slice(workspaces.length).map(noticeOf).sort();
  const title = "The files in this folder include code from these libraries, under their own licences.\n";
  return [title, ...notices].join(`\n${"=".repeat(80)}\n`);
}

function installedFolder(name, dependent) {
  // The slash keeps a library that is named like one of Node's modules from being taken for it.
  const searched = createRequire(join(dependent, "package.json")).resolve.paths(`${name}/`);
  const folder = searched.map((modules) => join(modules, name)).find(existsSync);
  if (!folder) throw new Error(`${name}, which ${dependent} depends on, is not installed. Run pnpm install.`);
  return realpathSync(folder);
}

function noticeOf(folder) {
  const { name, version, license, author } = readManifest(folder);
  const files = readdirSync(folder).filter((file) => NOTICE_FILE.test(file));
  const texts = files.map((file) => readFileSync(join(folder, file), "utf8").trim());
  const credit = `By ${author?.name ?? author ?? "its authors"}. The library ships no licence text.`;
  return `${name} ${version} (${license})\n\n${texts.join("\n\n") || credit}\n`;
}

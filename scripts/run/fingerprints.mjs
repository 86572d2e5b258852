import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { root, workspaceFolders } from "../bundle/workspaces.mjs";

const GENERATED = new Set(["node_modules", "build", "dist", ".turbo"]);
const INSTALL_SETTINGS = ["package.json", "pnpm-lock.yaml", "pnpm-workspace.yaml"];
const SOURCES = [...INSTALL_SETTINGS, "turbo.json", "tsconfig.json", "scripts", "packages", "apps", "benchmarks"];

/** Changes when an install is due: what is asked for, or what was installed. */
export function installFingerprint() {
  const folders = workspaceFolders();
  const settings = [...INSTALL_SETTINGS.map(fromRoot), ...folders.map((folder) => join(folder, "package.json"))];
  const packages = [root, ...folders].map(installedIn);
  return hash([root, process.platform, process.arch, JSON.stringify(packages), ...settings.flatMap(nameAndContent)]);
}

/** Changes with any file that a build can read. It goes by content, since times of change can be set back. */
export function sourceFingerprint() {
  const files = SOURCES.map(fromRoot).flatMap(filesUnder);
  return hash(files.filter((file) => !file.endsWith(".test.ts")).flatMap(nameAndContent));
}

/** Changes when anything else writes to dist, or removes from it. */
export function distFingerprint() {
  return hash(filesUnder(fromRoot("dist")).map((file) => `${file} ${statSync(file).ctimeMs}`));
}

function fromRoot(path) {
  return join(root, path);
}

function installedIn(folder) {
  const modules = join(folder, "node_modules");
  return existsSync(modules) ? readdirSync(modules).filter((name) => !name.startsWith(".")) : [];
}

function filesUnder(path) {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats ? [path] : [];
  const names = readdirSync(path).filter((name) => !GENERATED.has(name));
  return names.sort().flatMap((name) => filesUnder(join(path, name)));
}

function nameAndContent(file) {
  return [file, readFileSync(file)];
}

function hash(parts) {
  const digest = createHash("sha256");
  for (const part of parts) digest.update(part).update("\0");
  return digest.digest("hex");
}

import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { withLock } from "../../packages/simulation/src/storage/lock.mjs";
import { root, workspaceFolders } from "../bundle/workspaces.mjs";
import { distFingerprint, installFingerprint, sourceFingerprint } from "./fingerprints.mjs";
import { pnpm } from "./pnpm.mjs";

const STAMP = join(root, ".turbo/set-up.json");
const LOCK = join(root, ".turbo/set-up");

/** Brings node_modules and dist up to date. The types are always built, since `npm pack` can be told to take dist as it is. */
export async function setUp() {
  if (isInstalled() && isBuilt()) return;
  mkdirSync(dirname(LOCK), { recursive: true });
  await withLock(LOCK, async () => {
    if (!isInstalled()) await install();
    if (!isBuilt()) await build();
  });
}

function readStamp() {
  try {
    return JSON.parse(readFileSync(STAMP, "utf8"));
  } catch {
    return {};
  }
}

function isInstalled() {
  return readStamp().install === installFingerprint();
}

function isBuilt() {
  const stamp = readStamp();
  return stamp.source === sourceFingerprint() && stamp.dist === distFingerprint();
}

async function install() {
  await pnpm("Installing dependencies", ["install", "--frozen-lockfile", "--yes"]);
  writeFileSync(STAMP, JSON.stringify({ install: installFingerprint() }));
}

async function build() {
  // Taken first, so that a file that is edited during the build counts as changed.
  const source = sourceFingerprint();
  // Turbo restores its cache over what is there, and would leave the chunks of other builds.
  const outputs = [join(root, "dist"), ...workspaceFolders().map((folder) => join(folder, "build"))];
  for (const folder of outputs) rmSync(folder, { recursive: true, force: true });
  await pnpm("Building", ["exec", "turbo", "run", "//#declarations", "--output-logs=errors-only"]);
  writeFileSync(STAMP, JSON.stringify({ ...readStamp(), source, dist: distFingerprint() }));
}

import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { withLock } from "../../packages/simulation/src/storage/lock.mjs";
import { readManifest, root } from "../bundle/workspaces.mjs";
import { distFingerprint, installFingerprint, sourceFingerprint } from "./fingerprints.mjs";

const STAMP = join(root, ".turbo/set-up.json");
const LOCK = join(root, ".turbo/set-up");

// npm hands its flags down to scripts. These, from `npm pack --dry-run` or `npm install -g`, are not meant for the set-up.
const OUTER_SETTINGS = /^(?:NODE_ENV|npm_config_(?:dry[_-]run|global|location|json|omit|production|call))$/i;

export class SetUpError extends Error {}

/** Brings node_modules and dist up to date. The task `declarations` is `bundle` and the types. */
export async function setUp(task) {
  if (isInstalled() && isBuilt(task)) return;
  mkdirSync(dirname(LOCK), { recursive: true });
  await withLock(LOCK, () => {
    if (!isInstalled()) install();
    if (!isBuilt(task)) build(task);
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

function isBuilt(task) {
  const stamp = readStamp();
  return stamp.tasks?.includes(task) && stamp.source === sourceFingerprint() && stamp.dist === distFingerprint();
}

function install() {
  pnpm("Installing dependencies", ["install", "--frozen-lockfile", "--yes"]);
  writeFileSync(STAMP, JSON.stringify({ install: installFingerprint() }));
}

function build(task) {
  // Taken first, so that a file that is edited during the build counts as changed.
  const source = sourceFingerprint();
  // Turbo restores its cache over what is there, and would leave the chunks of other builds.
  if (!isBuilt("bundle")) rmSync(join(root, "dist"), { recursive: true, force: true });
  pnpm("Building", ["exec", "turbo", "run", `//#${task}`, "--output-logs=errors-only"]);
  writeFileSync(STAMP, JSON.stringify({ ...readStamp(), tasks: ["bundle", task], source, dist: distFingerprint() }));
}

/** Runs the pinned pnpm through npm, and shows its output only if it fails. */
function pnpm(title, args) {
  process.stderr.write(`${title}...\n`);
  const inherited = Object.entries(process.env).filter(([name]) => !OUTER_SETTINGS.test(name));
  const env = { ...Object.fromEntries(inherited), CORNER_SUITE_SETTING_UP: "1", TURBO_TELEMETRY_DISABLED: "1" };
  const exec = ["exec", "--yes", "--loglevel=error", `--package=${readManifest(root).packageManager}`, "--", "pnpm"];
  const { status, stdout, stderr, error } = spawnSync("npm", [...exec, ...args], {
    cwd: root,
    env,
    stdio: ["ignore", "pipe", "pipe"],
    encoding: "utf8",
    maxBuffer: Infinity,
    // On Windows npm is a batch file.
    shell: process.platform === "win32",
  });
  if (status !== 0) throw new SetUpError(`${error?.message ?? `${stdout}${stderr}`}\n${title} failed.`);
}

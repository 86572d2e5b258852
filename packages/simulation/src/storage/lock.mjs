// @ts-check
// Plain JavaScript on Node's own modules, since `npm start` takes this lock before anything is installed.
import { createHash, randomBytes } from "node:crypto";
import { readdir, readFile, readlink, rm, stat, utimes, writeFile } from "node:fs/promises";
import { hostname } from "node:os";
import { basename, dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

const TOUCH_MS = 1000;
const LOOK_MS = 50;
/** How many looks the claim of another machine has to lie untouched before its process counts as dead. */
const SILENT_LOOKS = 100;
/** How many looks a claim of lower rank gets to be withdrawn. One that stays holds the lock. */
const PATIENT_LOOKS = 20;
/** A longer name leaves no room for the rest of a claim's. */
const LONGEST_NAME_BYTES = 200;
const CLAIM = /^([0-9a-f]{8})-(\d+)-(\d+)-[0-9a-f]{6}$/;

/**
 * Who made a claim. It is all in the file's name, so a claim is never half written and needs no space on the disk.
 * @typedef {{ path: string, pid: number, birth: string, isLocal: boolean }} Claim
 */

/**
 * Takes a path for this caller alone, or names who has it. Each caller puts its claim beside the path and then looks
 * for others, so of two at least one sees the other. The one whose claim sorts later gives way, so one of them wins.
 * @param {string} path
 * @returns {Promise<{ unlock(): Promise<void> } | { holder: Claim }>}
 */
export async function tryLock(path) {
  const machine = await thisMachine();
  const own = `${join(dirname(path), prefixOf(path))}${machine}-${process.pid}-${(await birthOf(process.pid)) ?? 0}-${randomBytes(3).toString("hex")}`;
  await writeFile(own, "");
  const toucher = setInterval(() => utimes(own, new Date(), new Date()).catch(() => {}), TOUCH_MS).unref();
  const unlock = () => {
    clearInterval(toucher);
    return remove(own);
  };
  for (let looks = 1; ; looks++) {
    const holder = await firstRival(path, basename(own), machine);
    if (holder === undefined) return { unlock };
    if (basename(holder.path) < basename(own) || looks >= (holder.isLocal ? PATIENT_LOOKS : 2))
      return unlock().then(() => ({ holder }));
    await sleep(LOOK_MS);
  }
}

/**
 * Does the work as soon as nobody else has the path.
 * @type {<T>(path: string, work: () => T) => Promise<T>}
 */
export const withLock = async (path, work) => {
  let lock = await tryLock(path);
  while ("holder" in lock) lock = await sleep(4 * LOOK_MS, path).then(tryLock);
  return Promise.resolve().then(work).finally(lock.unlock);
};

/** Only with `recursive` does Node try again while another program holds the file. @param {string} path */
export function remove(path) {
  return rm(path, { force: true, recursive: true, maxRetries: 8 });
}

/**
 * Clears the claims of dead processes on its way.
 * @param {string} path @param {string} own @param {string} machine
 */
async function firstRival(path, own, machine) {
  const prefix = prefixOf(path);
  for (const entry of (await readdir(dirname(path))).sort()) {
    const parts = entry.startsWith(prefix) && entry !== own ? CLAIM.exec(entry.slice(prefix.length)) : null;
    if (parts === null) continue;
    const isLocal = parts[1] === machine;
    const claim = { path: join(dirname(path), entry), pid: Number(parts[2]), birth: parts[3], isLocal };
    if (await (isLocal ? isRunning(claim) : isTouched(claim))) return claim;
    await remove(claim.path);
  }
  return undefined;
}

/** Containers may share a host name and still number their processes apart. */
async function thisMachine() {
  return shortHash(JSON.stringify([hostname(), await readlink("/proc/self/ns/pid").catch(() => "")]));
}

/** @param {string} path */
function prefixOf(path) {
  const name = basename(path);
  return `${Buffer.byteLength(name) > LONGEST_NAME_BYTES ? shortHash(name) : name}.lock-`;
}

/** @param {string} text */
function shortHash(text) {
  return createHash("sha256").update(text).digest("hex").slice(0, 8);
}

/** @param {Claim} claim */
async function isRunning({ pid, birth }) {
  try {
    process.kill(pid, 0);
  } catch (error) {
    if (/** @type {NodeJS.ErrnoException} */ (error).code !== "EPERM") return false;
  }
  return ((await birthOf(pid)) ?? birth) === birth;
}

/** When a process started, which tells it from a later one with its number. Only Linux says. @param {number} pid */
async function birthOf(pid) {
  const status = await readFile(`/proc/${pid}/stat`, "utf8").catch(() => undefined);
  if (status === undefined) return undefined;
  const [state, ...rest] = status.slice(status.lastIndexOf(")") + 2).split(" ");
  return state === "Z" ? "ended" : rest[18];
}

/** Watches for a change, since the clocks of two machines need not agree. @param {Claim} claim */
async function isTouched({ path }) {
  const touched = async () => (await stat(path).catch(() => undefined))?.mtimeMs;
  const first = await touched();
  for (let looks = 0; first !== undefined && looks < SILENT_LOOKS; looks++) {
    const latest = await sleep(LOOK_MS).then(touched);
    if (latest !== first) return latest !== undefined;
  }
  return false;
}

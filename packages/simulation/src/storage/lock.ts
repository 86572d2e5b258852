import { randomBytes } from "node:crypto";
import { readdir, readFile, readlink, rm, stat, utimes, writeFile } from "node:fs/promises";
import { hostname } from "node:os";
import { basename, dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { InputError } from "@corner-suite/engine";
import { digestOf } from "../digest.ts";
import { codeOf, unwritable } from "./files.ts";

const TOUCH_MS = 1000;
/** How long the claim of a run on another machine has to lie untouched before that run counts as dead. */
const SILENCE_MS = 5000;
const TRIES = 4;

/** Who made a claim. It is all in the file's name, so a claim is never half written and needs no space on the disk. */
interface Claim {
  readonly path: string;
  readonly machine: string;
  readonly pid: number;
  readonly birth: string;
}

const CLAIM = /^([0-9a-f]{8})-(\d+)-(\d+)-[0-9a-f]{6}$/;

/**
 * Keeps other runs away from a file, and gives the function that lets go of it. Each run puts its claim beside the file
 * and then looks for others, so of two that start together at least one sees the other. Claims of dead runs are cleared.
 */
export async function lockFile(path: string, name: string): Promise<() => Promise<void>> {
  const machine = await thisMachine();
  const own = `${path}.lock-${machine}-${process.pid}-${(await birthOf(process.pid)) ?? 0}-${randomBytes(3).toString("hex")}`;
  for (let tries = 1; ; tries++) {
    await writeFile(own, "").catch((error: unknown) => {
      throw unwritable(name, error);
    });
    const rival = await findRival(path, own, machine);
    if (rival === undefined) break;
    await rm(own, { force: true });
    if (tries === TRIES || rival.machine !== machine) throw inUse(name, rival, machine);
    await sleep(Math.random() * 100);
  }
  const toucher = setInterval(() => utimes(own, new Date(), new Date()).catch(() => {}), TOUCH_MS).unref();
  return (): Promise<void> => {
    clearInterval(toucher);
    return rm(own, { force: true });
  };
}

function inUse(name: string, rival: Claim, machine: string): InputError {
  const where = rival.machine === machine ? "" : " on another machine";
  return new InputError(
    "checkpoint-in-use",
    `${name} is in use by another run (process ${rival.pid}${where}). It was left as it is. Stop that run, or name another checkpoint file.`,
  );
}

async function findRival(path: string, own: string, machine: string): Promise<Claim | undefined> {
  const prefix = `${basename(path)}.lock-`;
  for (const entry of await readdir(dirname(path))) {
    const parts = entry.startsWith(prefix) && entry !== basename(own) ? CLAIM.exec(entry.slice(prefix.length)) : null;
    if (parts === null) continue;
    const claim = { path: join(dirname(path), entry), machine: parts[1], pid: Number(parts[2]), birth: parts[3] };
    if (await (claim.machine === machine ? isRunning(claim) : isTouched(claim))) return claim;
    await rm(claim.path, { force: true });
  }
  return undefined;
}

/** Containers may share a host name and still number their processes apart. */
async function thisMachine(): Promise<string> {
  return digestOf([hostname(), await readlink("/proc/self/ns/pid").catch(() => "")]).slice(0, 8);
}

async function isRunning({ pid, birth }: Claim): Promise<boolean> {
  try {
    process.kill(pid, 0);
  } catch (error) {
    if (codeOf(error) !== "EPERM") return false;
  }
  return ((await birthOf(pid)) ?? birth) === birth;
}

/** When a process started, which tells it from a later one with its number. Only Linux says. */
async function birthOf(pid: number): Promise<string | undefined> {
  const status = await readFile(`/proc/${pid}/stat`, "utf8").catch(() => undefined);
  if (status === undefined) return undefined;
  const [state, ...rest] = status.slice(status.lastIndexOf(")") + 2).split(" ");
  return state === "Z" ? "ended" : rest[18];
}

/** Watches for a change, since the clocks of two machines need not agree. */
async function isTouched({ path }: Claim): Promise<boolean> {
  const touched = async (): Promise<number | undefined> => (await stat(path).catch(() => undefined))?.mtimeMs;
  const first = await touched();
  for (let waited = 0; waited < SILENCE_MS; waited += TOUCH_MS / 2) {
    await sleep(TOUCH_MS / 2);
    const latest = await touched();
    if (latest !== first) return latest !== undefined;
  }
  return false;
}

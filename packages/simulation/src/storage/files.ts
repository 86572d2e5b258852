import { constants } from "node:fs";
import { access, open, readlink, realpath, stat } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import { CornerSuiteError, InputError } from "@corner-suite/engine";
import stubborn from "stubborn-fs";
import { remove } from "./lock.mjs";

const FAULTS: Readonly<Record<string, string>> = {
  ENOENT: "there is no such file or folder",
  ENOTDIR: "part of its path is not a folder",
  EISDIR: "it is a folder",
  EACCES: "permission is denied",
  EPERM: "permission is denied",
  EROFS: "the disk is read-only",
  ENOSPC: "the disk is full",
  EDQUOT: "the disk quota is used up",
  EFBIG: "it has reached the largest size allowed",
  ENAMETOOLONG: "its name is too long",
  ELOOP: "its links go round in a circle",
  EPIPE: "its reader has gone",
};

export function codeOf(error: unknown): string {
  return (error as NodeJS.ErrnoException).code ?? "";
}

/** Why a call on a file failed, in plain words. */
export function fileFault(error: unknown): string {
  return FAULTS[codeOf(error)] ?? (error as Error).message;
}

/** For a file that fails once the work has begun. */
export function writeFailure(path: string, cause: unknown): CornerSuiteError {
  return new CornerSuiteError("write-failed", `${path} could not be written: ${fileFault(cause)}.`, { cause });
}

/** For a file that is found wanting before the work begins. */
export function unwritable(path: string, error: unknown): InputError {
  const fault = codeOf(error) === "ENOENT" ? `there is no folder ${dirname(path)}` : fileFault(error);
  return new InputError("bad-path", `${path} cannot be written: ${fault}.`);
}

/** The absolute path with its links followed, whether the file is there yet or not. */
export async function realPathOf(path: string): Promise<string> {
  try {
    return await realpath(path);
  } catch (error) {
    if (codeOf(error) !== "ENOENT") throw error;
    const inRealFolder = join(await realpath(dirname(path)), basename(path));
    const target = await readlink(inRealFolder).catch(() => undefined);
    return target === undefined ? inRealFolder : realPathOf(resolve(dirname(inRealFolder), target));
  }
}

/** Files by what each is for, such as "checkpoint". */
type Paths = Readonly<Record<string, string | undefined>>;

/** Checks, without changing anything, that every output can be written and would overwrite no other file of the run. */
export async function checkPaths(outputs: Paths, inputs: Paths = {}): Promise<void> {
  const uses = new Map<string, string>();
  for (const [use, path] of Object.entries({ ...inputs, ...outputs })) {
    if (path === undefined) continue;
    if (use in outputs) await checkWritable(path, use);
    const key = await identityOf(path);
    if (key === undefined) continue;
    const earlier = uses.get(key);
    if (earlier !== undefined && use in outputs)
      throw new InputError("bad-path", `${path} is both the ${earlier} and the ${use}. Give each a file of its own.`);
    uses.set(key, use);
  }
}

/** Undefined for a terminal, a pipe or a device, which can serve twice. */
async function identityOf(path: string): Promise<string | undefined> {
  const status = await stat(path, { bigint: true }).catch(() => undefined);
  if (status && !status.isFile()) return undefined;
  return status?.ino ? `${status.dev}:${status.ino}` : realPathOf(path).catch(() => path);
}

async function checkWritable(path: string, use: string): Promise<void> {
  if (typeof path !== "string" || path === "" || path === "-")
    throw new InputError("bad-path", `The ${use} needs the name of a file.`);
  try {
    const status = await stat(path).catch(() => undefined);
    if (status?.isDirectory() || /[\\/]$/.test(path)) throw Object.assign(new Error(), { code: "EISDIR" });
    if (status) return await access(path, constants.W_OK);
    // Only making a file shows that one can be made. Another run may be about to make this one, so try a neighbour.
    const trial = `${await realPathOf(path)}.${process.pid}.tmp`;
    await (await open(trial, "w")).close();
    await remove(trial);
  } catch (error) {
    throw unwritable(path, error);
  }
}

/** On Windows a virus scanner or an indexer may hold a file for a moment, and calls on it then fail. */
const PATIENCE = { timeout: 5000 };

export function writeInPlace(path: string, text: string): Promise<void> {
  return stubborn.retry.writeFile(PATIENCE)(path, text);
}

/** Whenever the program or the machine stops, the file holds either its old text or all of the new. */
export async function replaceFile(path: string, text: string): Promise<void> {
  const draft = `${path}.saving`;
  try {
    await stubborn.retry.writeFile(PATIENCE)(draft, text, { flush: true });
    await stubborn.retry.rename(PATIENCE)(draft, path);
  } catch (error) {
    await stubborn.attempt.unlink(draft);
    throw error;
  }
}

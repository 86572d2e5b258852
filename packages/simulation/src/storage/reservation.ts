// Between a stop and a resume, a note beside each file of rows keeps other runs from it. The note holds the address of
// the run's checkpoint: a path from the note's folder, or a place in Redis.
import { readFile, rm, stat } from "node:fs/promises";
import { dirname, isAbsolute, relative, resolve } from "node:path";
import { InputError } from "@corner-suite/engine";
import { isFinished, readCheckpoint } from "./checkpoint.ts";
import { writeInPlace } from "./files.ts";
import type { Output } from "./output.ts";

/** Without an address it frees the file. A run can do without the note, as in a folder that takes no new file. */
export async function reserve({ path }: Output, address: string | undefined): Promise<void> {
  if (path === undefined) return;
  const text = address && isAbsolute(address) ? relative(dirname(path), address) : address;
  await (text ? writeInPlace(noteOf(path), `${text}\n`) : rm(noteOf(path), { force: true })).catch(() => {});
}

/** The address in the file's note, if it has one. */
export async function reservationOf({ path }: Output): Promise<string | undefined> {
  const text = path && (await readFile(noteOf(path), "utf8").catch(() => "")).replace(/\r?\n$/, "");
  if (!path || !text) return undefined;
  return /^\w+:\/\//.test(text) ? text : resolve(dirname(path), text);
}

/** The unfinished run whose rows are in a file, and how many deals it is known to count. */
export async function holderOf(output: Output): Promise<{ address: string; deals: number } | undefined> {
  const address = await reservationOf(output);
  if (address === undefined || (await sizeOf(output.path)) === 0) return undefined;
  // A note is no reason to connect to the server that it names.
  if (!isAbsolute(address)) return { address, deals: 1 };
  if ((await sizeOf(address)) === 0) return undefined;
  const saved = await readCheckpoint(address).catch(() => undefined);
  return saved && isFinished(saved) ? undefined : { address, deals: saved?.totals.deals ?? Number.POSITIVE_INFINITY };
}

/** Refuses to cut a file back to the rows of its first `deals` deals, if a run at another address needs more of it. */
export async function checkUnreserved(output: Output, own: readonly string[] = [], deals = 0): Promise<void> {
  const holder = await holderOf(output);
  if (holder === undefined || own.includes(holder.address) || (deals > 0 && holder.deals <= deals)) return;
  const [where, givingUp] = isAbsolute(holder.address)
    ? [`whose checkpoint is ${holder.address}`, "its checkpoint"]
    : [`which was saved in Redis at ${holder.address.split(" ")[0]}`, output.name];
  throw new InputError(
    "output-in-use",
    `${output.name} holds the rows of an unfinished run, ${where}. It was left as it is. Name another file, or finish that run, or delete ${givingUp} to give it up.`,
  );
}

export async function sizeOf(path: string | undefined): Promise<number> {
  return path === undefined ? 0 : ((await stat(path).catch(() => undefined))?.size ?? 0);
}

function noteOf(path: string): string {
  return `${path}.unfinished`;
}

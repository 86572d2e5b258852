import { readFile, rm, stat, writeFile } from "node:fs/promises";
import { dirname, relative, resolve } from "node:path";
import { CornerSuiteError, InputError } from "@corner-suite/engine";
import { codeOf, realPathOf, unwritable } from "./files.ts";
import { tryLock } from "./lock.mjs";

/** A folder that takes no new file takes no lock either, though the file in it may be written. */
const CLOSED_FOLDER = ["EACCES", "EPERM", "EROFS"];

/**
 * A file that a run writes. It is locked while the run's process works on it. Between a stop and a resume it is
 * reserved, by a note beside it that names the checkpoint.
 */
export class Output {
  private constructor(
    /** As the user gave it. */
    readonly name: string,
    /** With its links followed. Undefined for a terminal, a pipe or a device, which anyone may share. */
    readonly path: string | undefined,
    readonly close: () => Promise<void> = async () => {},
  ) {}

  /** Changes nothing in the file. `use` is what it is for, such as "checkpoint". */
  static async take(name: string, use: string): Promise<Output> {
    const status = await stat(name).catch(() => undefined);
    const path = status?.isFile() === false ? undefined : await realPathOf(name).catch(() => undefined);
    if (path === undefined) return new Output(name, undefined);
    const lock = await tryLock(path).catch((error: unknown) => {
      if (use === "checkpoint" || !CLOSED_FOLDER.includes(codeOf(error))) throw unwritable(name, error);
    });
    if (lock === undefined || "unlock" in lock) return new Output(name, path, lock?.unlock);
    const { pid, isLocal } = lock.holder;
    throw new InputError(
      use === "checkpoint" ? "checkpoint-in-use" : "output-in-use",
      `${name} is in use by another run (process ${pid}${isLocal ? "" : " on another machine"}). It was left as it is. Stop that run, or name another ${use}.`,
    );
  }

  /** Notes that this checkpoint needs the file to go on, or without one that none does. A run can do without the note. */
  async reserveFor(checkpoint: Output | undefined): Promise<void> {
    if (this.path === undefined) return;
    const note = noteBeside(this.path);
    if (checkpoint?.path) await writeFile(note, `${relative(dirname(note), checkpoint.path)}\n`).catch(() => {});
    else await rm(note, { force: true }).catch(() => {});
  }

  /** Whether writing it afresh would destroy nothing but the rows of this checkpoint. */
  async isSpareFor(checkpoint: Output): Promise<boolean> {
    return (await isEmpty(this.path)) || (await this.reservation()) === checkpoint.path;
  }

  /** Refuses to write afresh a file that another checkpoint needs. */
  async checkUnreserved(own: Output | undefined): Promise<void> {
    const other = await this.reservation();
    if (other === undefined || other === own?.path || (await isEmpty(other)) || (await isEmpty(this.path))) return;
    throw new InputError(
      "output-in-use",
      `${this.name} holds the rows of an unfinished run, whose checkpoint is ${other}. It was left as it is. Name another file, or finish that run, or delete its checkpoint to give it up.`,
    );
  }

  /** The error for a file that someone else has touched. */
  lost(what: "removed" | "replaced or changed"): CornerSuiteError {
    const message = `${this.name} was ${what} by another program during the run, so the run's output is not in it.`;
    return new CornerSuiteError("output-lost", message);
  }

  private async reservation(): Promise<string | undefined> {
    const text = this.path && (await readFile(noteBeside(this.path), "utf8").catch(() => undefined));
    return this.path && text ? resolve(dirname(this.path), text.replace(/\r?\n$/, "")) : undefined;
  }
}

function noteBeside(path: string): string {
  return `${path}.unfinished`;
}

async function isEmpty(path: string | undefined): Promise<boolean> {
  return path === undefined || !(await stat(path).catch(() => undefined))?.size;
}

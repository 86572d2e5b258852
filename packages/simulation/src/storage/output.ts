import { stat } from "node:fs/promises";
import { CornerSuiteError, InputError } from "@corner-suite/engine";
import { codeOf, realPathOf, unwritable } from "./files.ts";
import { tryLock } from "./lock.mjs";

/** A folder that takes no new file takes no lock either, though the file in it may be written. */
const CLOSED_FOLDER = ["EACCES", "EPERM", "EROFS"];

/** A file that a run writes, locked for as long as the run works on it. */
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

  /** The error for a file that someone else has touched. */
  lost(what: "removed" | "replaced or changed"): CornerSuiteError {
    const message = `${this.name} was ${what} by another program during the run, so the run's output is not in it.`;
    return new CornerSuiteError("output-lost", message);
  }
}

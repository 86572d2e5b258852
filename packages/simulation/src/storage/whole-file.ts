import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { text as textOf } from "node:stream/consumers";
import { writeFailure } from "./files.ts";
import type { Output } from "./output.ts";

const HEAD_BYTES = 4096;

/** An output that is written all at once: the checkpoint, or the report. */
export class WholeFile {
  private constructor(
    readonly output: Output,
    private readonly put: (path: string, text: string) => Promise<void>,
    private readonly notify: (message: string) => void,
    private lastSeen: string | undefined,
  ) {}

  static async open(output: Output, put: WholeFile["put"], notify: WholeFile["notify"]): Promise<WholeFile> {
    return new WholeFile(output, put, notify, await glanceAt(output));
  }

  /** A file that was removed is made again. What someone else has put in its place is left alone. */
  async write(text: string): Promise<void> {
    const { output } = this;
    const seen = await glanceAt(output);
    if (seen !== this.lastSeen) {
      if (seen !== undefined) throw output.lost("replaced or changed");
      this.notify(`${output.name} was removed during the run, and is written again.`);
    }
    await this.put(output.path ?? output.name, text).catch((error: unknown) => {
      throw writeFailure(output.name, error);
    });
    this.lastSeen = await glanceAt(output);
  }
}

/** Its size and its start, which unlike its time and inode are steady on any file system. Undefined if it is not there. */
async function glanceAt({ path }: Output): Promise<string | undefined> {
  try {
    return path && `${(await stat(path)).size} ${await textOf(createReadStream(path, { end: HEAD_BYTES }))}`;
  } catch {
    return undefined;
  }
}

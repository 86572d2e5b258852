import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { buffer } from "node:stream/consumers";
import { codeOf, writeFailure } from "./files.ts";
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
    return new WholeFile(output, put, notify, await glanceAt(output, undefined));
  }

  /** A file that was removed is made again. What someone else has put in its place is left alone. */
  async write(text: string): Promise<void> {
    const { output } = this;
    const seen = await glanceAt(output, this.lastSeen);
    if (seen !== this.lastSeen) {
      if (seen !== undefined) throw output.lost("replaced or changed");
      this.notify(`${output.name} was removed during the run, and is written again.`);
    }
    await this.put(output.path ?? output.name, text).catch((error: unknown) => {
      throw writeFailure(output.name, error);
    });
    const bytes = Buffer.from(text);
    this.lastSeen = output.path && `${bytes.length} ${bytes.subarray(0, HEAD_BYTES)}`;
  }
}

/**
 * Its size and its start, which unlike its time and inode are steady on any file system. Undefined if it is not there.
 * One that cannot be read just now, as when a virus scanner holds it, is taken to be as it was.
 */
async function glanceAt({ path }: Output, asItWas: string | undefined): Promise<string | undefined> {
  try {
    return path && `${(await stat(path)).size} ${await buffer(createReadStream(path, { end: HEAD_BYTES - 1 }))}`;
  } catch (error) {
    return codeOf(error) === "ENOENT" ? undefined : asItWas;
  }
}

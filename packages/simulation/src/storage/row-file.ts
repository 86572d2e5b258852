import { createHash, type Hash } from "node:crypto";
import { createReadStream } from "node:fs";
import { type FileHandle, open, stat, truncate } from "node:fs/promises";
import type { RowMark } from "./checkpoint.ts";
import { codeOf, unwritable, writeFailure } from "./files.ts";
import type { Output } from "./output.ts";

/** The start of a file that was found to be as its mark says. */
export interface KeptRows {
  readonly bytes: number;
  readonly hash: Hash;
}

/** Undefined if the file is gone, or no longer begins with the marked rows. */
export async function findRows({ path }: Output, { bytes, sha256 }: RowMark): Promise<KeptRows | undefined> {
  const status = path && (await stat(path).catch(() => undefined));
  if (!status || status.size < bytes) return undefined;
  const hash = createHash("sha256");
  const blocks = bytes === 0 ? [] : createReadStream(path, { end: bytes - 1, highWaterMark: 1 << 20 });
  for await (const block of blocks) hash.update(block);
  return hash.copy().digest("hex") === sha256 ? { bytes, hash } : undefined;
}

/**
 * An output that grows by a line for each deal and setting: the CSV, or the games. Rows past the last mark may be lost
 * or cut short by a crash, so a resumed run drops them.
 */
export class RowFile {
  private readonly hash: Hash;
  private bytesWritten: number;
  private bytesSent: number;

  private constructor(
    private readonly output: Output,
    private readonly file: FileHandle,
    kept: KeptRows | undefined,
  ) {
    this.hash = kept?.hash ?? createHash("sha256");
    this.bytesWritten = this.bytesSent = kept?.bytes ?? 0;
  }

  /** Goes on after the kept rows, or without any starts an empty file. */
  static async open(output: Output, kept: KeptRows | undefined): Promise<RowFile> {
    const { name, path } = output;
    try {
      const file = await open(name, "a");
      // By its path, since Windows cannot truncate through a handle that appends.
      if (path) await truncate(path, kept?.bytes).catch((error) => file.close().then(() => Promise.reject(error)));
      return new RowFile(output, file, kept);
    } catch (error) {
      throw unwritable(name, error);
    }
  }

  /** Adds rows, and gives the mark of their end. */
  async append(block: Uint8Array): Promise<RowMark> {
    this.bytesSent += block.length;
    await this.file.writeFile(block).catch((error: unknown) => this.fail(error));
    this.bytesWritten = this.bytesSent;
    return { bytes: this.bytesWritten, sha256: this.hash.update(block).copy().digest("hex") };
  }

  /** Fails unless the file of that name is still this one, with nothing cut from it or added to it. */
  async checkIntact(): Promise<void> {
    const { output, bytesWritten } = this;
    if (output.path === undefined) return;
    const named = await stat(output.name, { bigint: true }).catch((error: unknown) => {
      if (codeOf(error) === "ENOENT") throw output.lost("removed");
    });
    // Another program may hold it for a moment.
    if (named === undefined) return;
    const own = await this.file.stat({ bigint: true }).catch((error: unknown) => this.fail(error));
    const isSame = named.ino === own.ino && named.dev === own.dev;
    if (!isSame || own.size < bytesWritten || own.size > this.bytesSent) throw output.lost("replaced or changed");
  }

  /** Returns when every row so far would outlast a power cut. */
  async flush(): Promise<void> {
    if (this.output.path) await this.file.datasync().catch((error: unknown) => this.fail(error));
  }

  close(): Promise<void> {
    return this.file.close().catch((error: unknown) => this.fail(error));
  }

  private fail(error: unknown): never {
    throw writeFailure(this.output.name, error);
  }
}

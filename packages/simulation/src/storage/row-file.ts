import { createHash, type Hash } from "node:crypto";
import { createReadStream } from "node:fs";
import { type FileHandle, open, stat } from "node:fs/promises";
import { unwritable, writeFailure } from "./files.ts";

/** How much of the CSV belongs to the deals that a checkpoint counts, and what is in that part. */
export interface RowMark {
  readonly bytes: number;
  readonly sha256: string;
}

/** The start of a file that was found to be as its mark says. */
export interface KeptRows {
  readonly bytes: number;
  readonly hash: Hash;
}

/** Undefined if the file is gone, or no longer begins with the marked rows. */
export async function findRows(path: string, { bytes, sha256 }: RowMark): Promise<KeptRows | undefined> {
  const status = await stat(path).catch(() => undefined);
  if (!status?.isFile() || status.size < bytes) return undefined;
  const hash = createHash("sha256");
  for await (const block of createReadStream(path, { end: bytes - 1, highWaterMark: 1 << 20 })) hash.update(block);
  return hash.copy().digest("hex") === sha256 ? { bytes, hash } : undefined;
}

/** The CSV of a run. Rows past the last mark may be lost or cut short by a crash, so a resumed run drops them. */
export class RowFile {
  private readonly path: string;
  private readonly file: FileHandle;
  private readonly hash: Hash;
  private readonly isOnDisk: boolean;
  private bytes: number;

  private constructor(path: string, file: FileHandle, isOnDisk: boolean, { bytes, hash }: KeptRows) {
    this.path = path;
    this.file = file;
    this.isOnDisk = isOnDisk;
    this.hash = hash;
    this.bytes = bytes;
  }

  /** Goes on after the kept rows, or without any starts an empty file. */
  static async open(path: string, kept: KeptRows | undefined): Promise<RowFile> {
    try {
      const file = await open(path, kept ? "a" : "w");
      const status = await file.stat();
      if (kept && status.size > kept.bytes) await file.truncate(kept.bytes);
      return new RowFile(path, file, status.isFile(), kept ?? { bytes: 0, hash: createHash("sha256") });
    } catch (error) {
      throw unwritable(path, error);
    }
  }

  /** Adds rows, and gives the mark of their end. */
  async append(text: string): Promise<RowMark> {
    const block = Buffer.from(text);
    await this.file.writeFile(block).catch((error: unknown) => this.fail(error));
    this.bytes += block.length;
    return { bytes: this.bytes, sha256: this.hash.update(block).copy().digest("hex") };
  }

  /** Returns when every row so far would outlast a power cut. */
  async flush(): Promise<void> {
    if (this.isOnDisk) await this.file.datasync().catch((error: unknown) => this.fail(error));
  }

  close(): Promise<void> {
    return this.file.close().catch((error: unknown) => this.fail(error));
  }

  private fail(error: unknown): never {
    throw writeFailure(this.path, error);
  }
}

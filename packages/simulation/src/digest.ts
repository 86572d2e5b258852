import { createHash } from "node:crypto";

/** A short fingerprint of a JSON value. */
export function digestOf(value: unknown): string {
  return digestOfBytes(JSON.stringify(value));
}

export function digestOfBytes(bytes: string | Uint8Array): string {
  return createHash("sha256").update(bytes).digest("hex").slice(0, 24);
}

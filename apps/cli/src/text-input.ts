import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { decodeText } from "@corner-suite/deal-files/decode-text";
import { MAX_FILE_BYTES } from "@corner-suite/deal-files/limits";
import { InputError, quote } from "@corner-suite/engine/errors";
import { printMessage } from "./output.ts";

const STANDARD_INPUT = "-";

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: "there is no such file",
  ENOTDIR: "there is no such file",
  EISDIR: "it is a folder, not a file",
  EACCES: "permission is denied",
  EPERM: "permission is denied",
};

/** What messages call the input at a path. */
export function inputName(path: string): string {
  return path === STANDARD_INPUT ? "standard input" : path.replace(/\p{Cc}/gu, "\ufffd") || '""';
}

/** The text of a file, or of standard input for `-`, in whichever encoding it was saved. */
export async function readTextInput(path: string, maxBytes: number = MAX_FILE_BYTES): Promise<string> {
  const name = inputName(path);
  const bytes = await readBytes(path, maxBytes);
  if (bytes) return decodeText(bytes, name);
  throw new InputError("file-too-large", `${name} is larger than the limit of ${maxBytes.toLocaleString("en")} bytes.`);
}

/** A mistyped first line can look like a title, so none is passed over in silence. */
export function noteTitles(name: string, titles: readonly { number: number; text: string }[]): void {
  for (const { number, text } of titles) printMessage(`${name}, line ${number}: skipped the title ${quote(text)}.`);
}

/** The bytes of a file, or of standard input for `-`, as they come. */
export async function* readChunks(path: string): AsyncGenerator<Buffer> {
  const isFile = path !== STANDARD_INPUT;
  if (!isFile && process.stdin.isTTY) printMessage("Reading from the keyboard. End with Ctrl-D.");
  try {
    yield* isFile ? createReadStream(path) : process.stdin;
  } catch (error) {
    cannotRead(path, error as NodeJS.ErrnoException);
  }
}

function cannotRead(path: string, { code = "", message }: NodeJS.ErrnoException): never {
  throw new InputError("unreadable-file", `Cannot read ${inputName(path)}: ${CAUSES[code] ?? message}.`);
}

/** Gives nothing as soon as the input is known to be too large. */
async function readBytes(path: string, maxBytes: number): Promise<Uint8Array | undefined> {
  if (path !== STANDARD_INPUT && (await stat(path).catch((error) => cannotRead(path, error))).size > maxBytes)
    return undefined;
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of readChunks(path)) {
    size += chunk.length;
    if (size > maxBytes) return undefined;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

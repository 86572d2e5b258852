import { InputError } from "@corner-suite/engine/errors";

const LARGEST_FILE = 2_000_000;

/** The text of a chosen file. Windows PowerShell saves a command's output as UTF-16. */
export async function readGameFile(file: File): Promise<string> {
  if (file.size > LARGEST_FILE) throw new InputError("bad-record", "This is not a saved game: it is larger than 2 MB.");
  const bytes = new Uint8Array(await file.arrayBuffer());
  return new TextDecoder(bytes[0] === 0xff ? "utf-16le" : bytes[0] === 0xfe ? "utf-16be" : "utf-8").decode(bytes);
}

export function download(name: string, json: string): void {
  const link = document.createElement("a");
  link.download = name;
  link.href = `data:application/json,${encodeURIComponent(json)}`;
  link.click();
}

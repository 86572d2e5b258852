import { once } from "node:events";

// Up to the @, or to the … of a quotation that was cut short. After a colon that starts no port, spaces count too.
const CREDENTIALS = /(?<=\w:\/\/)(?!\/|USER:PASSWORD@)(?:[^\s:/]*:(?!\d|PORT).*|\S*)(?=[@…])/g;

/** Writes a line of results to standard output, and waits while a slow reader catches up. */
export async function printLine(text: string): Promise<void> {
  if (!process.stdout.write(`${text}\n`)) await once(process.stdout, "drain");
}

export function printJson(value: unknown): Promise<void> {
  return printLine(JSON.stringify(value));
}

/** Writes a line for the person, not for the pipe. */
export function printMessage(text: string): void {
  process.stderr.write(`${withoutPasswords(text)}\n`);
}

/** A message may repeat any word of the command line, and that may be a URL with a password in it. */
export function withoutPasswords(text: string): string {
  return text.replace(CREDENTIALS, "***");
}

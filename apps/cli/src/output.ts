import { once } from "node:events";

/** Writes a line of results to standard output, and waits while a slow reader catches up. */
export async function printLine(text: string): Promise<void> {
  if (!process.stdout.write(`${text}\n`)) await once(process.stdout, "drain");
}

export function printJson(value: unknown): Promise<void> {
  return printLine(JSON.stringify(value));
}

/** Writes a line for the person, not for the pipe. */
export function printMessage(text: string): void {
  process.stderr.write(`${text}\n`);
}

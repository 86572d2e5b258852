import type { Guest } from "@corner-suite/benchmarks";
import { protocolContestant } from "@corner-suite/benchmarks/protocol-guest";
import type { GuestReport } from "@corner-suite/benchmarks/report";
import { runConformance } from "@corner-suite/conformance";
import { InputError } from "@corner-suite/engine";
import { Breakdown, ProtocolClient } from "@corner-suite/protocol/client";

/** Not `--`, which commands such as `cargo run` take themselves. */
const DIVIDER = ":::";

export interface GuestFlags {
  readonly timeout: number;
  readonly conform?: boolean;
}

export function splitCommands(words: readonly string[]): string[][] {
  if (words.length === 0) return [];
  const commands: string[][] = [[]];
  for (const word of words) {
    if (word === DIVIDER) commands.push([]);
    else commands[commands.length - 1].push(word);
  }
  if (commands.every(([program]) => program)) return commands;
  throw new InputError(
    "bad-usage",
    `A command is missing. Write -- COMMAND, or -- COMMAND ${DIVIDER} COMMAND for several.`,
  );
}

/** Starts the engines for a race, under names that are not `taken`, and ends them after it. */
export async function withGuests<T>(
  commands: readonly (readonly string[])[],
  { timeout: timeoutSeconds, conform = commands.length > 1 }: GuestFlags,
  taken: readonly string[],
  race: (guests: Guest[]) => Promise<T>,
): Promise<T> {
  const clients = commands.map((command) => new ProtocolClient({ command }, { timeoutSeconds, noun: "engine" }));
  try {
    const guests: Guest[] = [];
    for (const [index, command] of commands.entries()) {
      const guest = await greet(command, clients[index], [...taken, ...guests.map(({ report }) => report.name)]);
      const conformance = conform && !guest.report.failed ? await conformanceOf(command, timeoutSeconds) : null;
      guests.push({ ...guest, report: { ...guest.report, conformance } });
    }
    if (guests.length > 0 && guests.every(({ report }) => report.failed))
      throw new Error(guests.map(({ report }) => `${report.name}: ${report.notes[0]}`).join("\n"));
    return await race(guests);
  } finally {
    await Promise.all(clients.map((client) => client.stop()));
  }
}

async function greet(command: readonly string[], client: ProtocolClient, taken: readonly string[]): Promise<Guest> {
  const entry = { command, conformance: null };
  try {
    const hello = await client.hello();
    const name = freeName(hello.name || command.join(" "), taken);
    return {
      report: { name, ...entry, failed: false, notes: [] },
      enter: (step) => protocolContestant({ name, client, hello }, step),
    };
  } catch (error) {
    if (!(error instanceof Breakdown)) throw error;
    const note = `${error.message}${client.lastWords()}`;
    return {
      report: { name: freeName(command.join(" "), taken), ...entry, failed: true, notes: [note] },
      enter: () => note,
    };
  }
}

function freeName(wanted: string, taken: readonly string[]): string {
  let name = wanted;
  for (let number = 2; taken.includes(name); number++) name = `${wanted} (${number})`;
  return name;
}

async function conformanceOf(command: readonly string[], timeoutSeconds: number): Promise<GuestReport["conformance"]> {
  const { ok, passed, failed, skipped, unknown } = await runConformance({ command }, { timeoutSeconds });
  return { ok, passed, failed, skipped, unknown };
}

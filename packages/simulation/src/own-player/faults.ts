import { inspect } from "node:util";
import { CornerSuiteError, InputError } from "@corner-suite/engine";
import { quote } from "@corner-suite/engine/errors";
import { dealAt } from "../planning/deals.ts";
import type { Chunk } from "../running/chunk.ts";

/** Its message goes on from the player's name: "… threw an error". */
export class PlayerFault extends CornerSuiteError {}

/** Names the player and the deal, given by its place in the chunk, in front of what went wrong. */
export function playerError(
  player: string,
  { start, deals, settings }: Chunk,
  place: number,
  { code, message }: Pick<PlayerFault, "code" | "message">,
): CornerSuiteError {
  const deal = dealAt(deals, place);
  const where = typeof deal === "number" ? `deal ${deal}` : `deal ${start + place + 1} of the list (${deal})`;
  const of = settings[0].position === undefined ? "" : " of the position";
  return new CornerSuiteError(code, `On ${where}${of}, the player ${player} ${message}`);
}

/** For what goes wrong before the first deal. */
export function loadingError(player: string, message: string): InputError {
  return new InputError("bad-player", `While it was loaded, the player ${player} ${message}`);
}

/** An object's fields tell its author which one it is. */
export function sketch(value: unknown): string {
  if (typeof value !== "object" || value === null) return quote(value);
  return inspect(value, { depth: 0, breakLength: Number.POSITIVE_INFINITY, maxArrayLength: 10, maxStringLength: 80 });
}

/** An error on one line, with the place in the player's own code where that is known. */
export function describeThrown(error: unknown): string {
  if (!(error instanceof Error)) return `${sketch(error)}.`;
  const frames = [...(error.stack ?? "").matchAll(/^\s+at .*?(file:\/\/\S*\/|\/\S*\/)([^/\s]+:\d+):\d+\)?$/gm)];
  const ownFolder = new URL(".", import.meta.url).href;
  const place = frames.find(([frame, folder]) => folder !== ownFolder && !/node:|data:|node_modules/.test(frame))?.[2];
  return `${error.name}: ${error.message.replace(/\.$/, "")}${place ? ` (${place})` : ""}.`;
}
